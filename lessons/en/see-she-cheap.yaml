title: See or she, share or chair
explanation: S is a thin hiss with a smile. Sh is wider, with your lips forward. Ch starts with a short stop.
language: en-US
level: intermediate
kind: pairs
focus: [s, ʃ, tʃ]
first_languages: [ja, ko, es, ar, zh]
translations:
  zh:
    title: see 还是 she，share 还是 chair
    explanation: s 是带着微笑的细“嘶”声；sh 更宽，嘴唇前突；ch 以短暂的阻塞开始。
  ru:
    title: See или she, share или chair
    explanation: S — тонкий свист с улыбкой. Sh шире, губы выдвинуты. Ch начинается с короткой смычки.
pairs:
  - [see, she]
  - [seat, sheet]
  - [sell, shell]
  - [share, chair]
  - [ship, chip]
  - [wash, watch]
prompts:
  - a short sleep
  - cheap shoes
  - She can see the sea.
  - Put a sheet on the seat.
  - We can share this chair.
  - Watch me wash the dishes.
  - The shop sells fish and chips.
  - Sue chose a silk shirt.
  - Which ship is sailing to China?
  - I wish I could catch a shark.
