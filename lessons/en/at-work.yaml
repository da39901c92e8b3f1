title: At work and on the phone
explanation: On the phone nobody can see your face. Clear stress and finished endings do the work instead.
language: en-US
level: advanced
kind: everyday
translations:
  zh:
    title: 工作与电话
    explanation: 打电话时对方看不到你的表情，要靠清楚的重音和完整的词尾。
  ru:
    title: На работе и по телефону
    explanation: По телефону вашего лица не видно. Его заменяют чёткие ударения и договорённые окончания.
prompts:
  - Thank you for calling, how can I help?
  - text: May I speak to the manager?
    ending: rise
  - I'm afraid she is in a meeting.
  - text: Would you like to leave a message?
    ending: rise
  - I'll send you the details this afternoon.
  - text: Could we move the meeting to Thursday?
    ending: rise
  - I have five years of experience.
  - Let me explain the main idea.
  - I see your point, but I disagree.
  - I look forward to hearing from you.
