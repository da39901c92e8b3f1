title: West or vest
explanation: W has round lips and no teeth. V has your top teeth on your lower lip.
language: en-US
level: beginner
kind: pairs
focus: [w, v]
first_languages: [zh, ru, hi]
translations:
  zh:
    title: west 还是 vest
    explanation: w 要圆唇，不用牙齿；v 要用上齿碰下唇。
  ru:
    title: West или vest
    explanation: Для w губы округлены и зубы не участвуют. Для v верхние зубы касаются нижней губы.
pairs:
  - [west, vest]
  - [wiper, viper]
  - [wet, vet]
  - [worse, verse]
  - [whale, veil]
prompts:
  - very well
  - a warm vest
  - We visit every Wednesday.
  - The van went west.
  - Victor was washing the windows.
  - The vet has a wet dog.
  - Will you wave to the driver?
  - It was a wonderful view.
  - We have twelve white vases.
  - Everyone wants to win.
