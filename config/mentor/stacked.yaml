title:
  en: The stacked pack
pack: 5D  9C 9H  4D 2S  KC KH
steps:
  - say:
      en: An honest riffle is ragged. The cards fall in twos and threes.
    show: square-shuffle
  - say:
      en: This one is perfect, one card from each side. Nobody honest is that good.
    show: shuffle
  - say:
      en: See what it's for. Put $50 on the Nine.
    do: bet 50 on 9
  - say:
      en: Deal.
    do: deal
  - say:
      en: Two of a rank make a split, and the bank takes half, copper or no copper. Deal.
    do: deal
  - say:
      en: An honest pack splits once or twice in a deal. Go on.
    do: deal
closing:
  en: Another! You can't turn this one. Press Call it and name it, and they'll pay you to hush.
