title: P and b
explanation: Both close the lips. P lets out a puff of air, enough to move a sheet of paper. B has voice and no
  puff.
language: en-US
level: beginner
kind: consonants
focus: [p, b]
first_languages: [ar, hi, ko]
translations:
  zh:
    title: p 和 b
    explanation: 两个音都要闭唇。p 要送气，足以吹动一张纸；b 不送气，声带振动。
  ru:
    title: Звуки p и b
    explanation: Для обоих звуков губы смыкаются. P произносится с придыханием, от которого дрогнет лист бумаги;
      b — с голосом и без придыхания.
pairs:
  - [pack, back]
  - [pig, big]
  - [pear, bear]
  - [peach, beach]
  - [cap, cab]
  - [pie, buy]
prompts:
  - a piece of paper
  - a big blue bus
  - Please pass the pepper.
  - Ben bought a bottle of water.
  - Peter paid for the parking.
  - The baby is playing with a ball.
  - Put the bread in the paper bag.
  - Bob hopes to get a better job.
  - We had a picnic on the beach.
  - Pick up the rubber boots.
