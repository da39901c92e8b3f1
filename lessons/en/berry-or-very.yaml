title: Berry or very
explanation: B closes both lips. V keeps them apart, with your top teeth on the lower one.
language: en-US
level: beginner
kind: pairs
focus: [b, v]
first_languages: [es, ja, ko]
translations:
  zh:
    title: berry 还是 very
    explanation: b 要闭上双唇；v 双唇不闭，上齿碰下唇。
  ru:
    title: Berry или very
    explanation: 'Для b смыкаются обе губы. Для v они не смыкаются: верхние зубы касаются нижней губы.'
pairs:
  - [berry, very]
  - [best, vest]
  - [boat, vote]
  - [ban, van]
  - [bet, vet]
prompts:
  - very big
  - the best view
  - This berry is very sweet.
  - Ben drives a blue van.
  - We voted to buy a boat.
  - Bring seven bananas.
  - My baby brother has a loud voice.
  - Both visitors have bags.
  - Bill gave me a heavy box.
  - The village is above the beach.
