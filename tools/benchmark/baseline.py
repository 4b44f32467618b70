"""The bare window that everything is compared with. It imports nothing of Faro's."""

import json
import sys
import time

import pygame

if __name__ == "__main__":
    pygame.display.init()
    size = int(sys.argv[1]), int(sys.argv[2])
    window = pygame.Window("baseline", size)
    screen = window.get_surface()
    background = pygame.Surface(size).convert()
    background.fill((20, 90, 45))
    frames, painted = [], 0.0
    for _ in range(int(sys.argv[3])):
        start = time.perf_counter()
        pygame.event.get()
        screen.blit(background, (0, 0))
        window.flip()
        frames.append(time.perf_counter() - start)
        painted = painted or time.time()
    with open("/proc/self/statm") as memory:  # noqa: PTH123 (pathlib would slow the baseline)
        pages = int(memory.read().split()[1])
    print(json.dumps({"painted": painted, "frames": frames, "pages": pages}))
