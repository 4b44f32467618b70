# The museum exhibit, as run by "faro kiosk". Amounts are dollars.

# Whose exhibit it is. These show on the attract loop and the closing card.
# Put quotes round any text that has a colon in it.
title: none          # as in: Games of the Gold Rush
logo: none           # a PNG or JPEG beside this file, as in: logo.png
credit: none         # as in: Presented by the Friends of the Museum
link: none           # shown as a QR code, as in: https://example.org/faro

# Staff
pin: none            # 4 to 8 digits; until there is one, the staff menu is off

# With no days below, it is always open. To use a line, delete the # at its start.
# Once any day is given, a day that is left out is closed.
hours:
#  tuesday to friday: 10:00 to 17:00
#  saturday: 10 am to 1 pm, 2 pm to 9 pm

# Dates on which it stays dark. One without a year comes round every year.
closed:
#  - 25 December
#  - 2027-03-01 to 2027-03-14

# Words and sound
languages: all       # or the ones to offer, in order, as in: en, es
language: en         # the one that each visit starts in
volume: 6            # 0 to 10
attract_sound: off   # whether the exhibit makes a sound while nobody is playing

# When the visitor walks away
idle_seconds: 45     # so long without a touch brings up the warning
warning_seconds: 20  # and so long again ends the visit; at least 20
speech_idle_seconds: 180 # in place of idle_seconds, while the exhibit is speaking

# The keys that work speech. An audio keypad sends ordinary keys, which its manual names.
keypad:
  start: v, f15
  stop: v, f16
  louder: page_up, f17
  quieter: page_down, f18

# The screen
seats: 1             # how many visitors may play at once: 1 to 4
screen: upright      # or table, if it lies flat and visitors stand round it

# The visit
purse: 100
bank: 5000
chip: 5              # what one touch puts down
rules: saloon
company: pete, avery # up to two punters, by the names of their files
turns_left: 12       # how much of the deal is left when the visitor joins

# What else a visitor is offered; or none
offer: lessons, bank, brace, gallery
