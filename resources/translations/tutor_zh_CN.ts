<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AdviceList</name>
    <message>
        <source>Nothing to fix. Well done!</source>
        <translation>没有要改的地方，真棒！</translation>
    </message>
    <message>
        <source>Compare yourself with the model, or go on to the next one.</source>
        <translation>可以和示范对比一下，或者继续下一题。</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Practise “{word}”</source>
        <translation>练习“{word}”</translation>
    </message>
    <message>
        <source>Practise the difference between these two words</source>
        <translation>练习这两个词的区别</translation>
    </message>
</context>
<context>
    <name>AttemptView</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>said twice</source>
        <translation>重复了</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>Learners by lessons</source>
        <translation>学习者与课程</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>Look again</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Printable page (HTML)</source>
        <translation>可打印网页（HTML）</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose the folder that your learners hand in to.</source>
        <translation>请选择学习者提交作业的文件夹。</translation>
    </message>
    <message>
        <source>Reading the hand-ins…</source>
        <translation>正在读取作业…</translation>
    </message>
    <message>
        <source>The folder of hand-ins</source>
        <translation>作业文件夹</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>你的班级</translation>
    </message>
    <message>
        <source>Click a name or a score to hear the takes and comment on them.</source>
        <translation>点击姓名或得分，即可听录音并写评语。</translation>
    </message>
    <message>
        <source>This folder holds no hand-ins yet.</source>
        <translation>此文件夹中还没有作业。</translation>
    </message>
    <message>
        <source>Files skipped: {count}</source>
        <translation>已跳过的文件：{count}</translation>
    </message>
    <message>
        <source>{language}: how often right</source>
        <translation>{language}：正确率</translation>
    </message>
    <message>
        <source>{percent}% of {count}</source>
        <translation>{percent}%（{count} 次）</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translation>最薄弱的音</translation>
    </message>
    <message>
        <source>The report is saved as {path}</source>
        <translation>报告已保存为 {path}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>{name} is not a lesson pack, a hand-in or a teacher&apos;s feedback.</source>
        <translation>{name} 不是课程包、作业或教师反馈。</translation>
    </message>
    <message>
        <source>Nothing can be imported while attempts cannot be saved.</source>
        <translation>无法保存练习记录时，不能导入。</translation>
    </message>
    <message>
        <source>Handed in as {path}</source>
        <translation>作业已提交为 {path}</translation>
    </message>
    <message>
        <source>“{title}” is at the top of your lessons.</source>
        <translation>“{title}”已在课程列表顶部。</translation>
    </message>
    <message>
        <source>“{title}” was added. To see it, choose its language above the lessons.</source>
        <translation>已添加“{title}”。请在课程列表上方选择它的语言来查看。</translation>
    </message>
    <message>
        <source>Work of {name}. Attempts added: {added}. Here already: {here}.</source>
        <translation>{name} 的作业。新增练习：{added}。已有：{here}。</translation>
    </message>
    <message>
        <source>Damaged and left out: {count}.</source>
        <translation>已损坏而未导入：{count}。</translation>
    </message>
    <message>
        <source>There is no new feedback for {name} in this file.</source>
        <translation>此文件中没有给 {name} 的新反馈。</translation>
    </message>
    <message>
        <source>New comments from the teacher for {name}: {count}. See Hand in.</source>
        <translation>老师给 {name} 的新评语：{count} 条。请查看“交作业”。</translation>
    </message>
</context>
<context>
    <name>HandInPage</name>
    <message>
        <source>Lessons from your teacher, your work for them, and their comments.</source>
        <translation>老师布置的课程、你的作业和老师的评语。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>It goes to {folder}</source>
        <translation>将提交到 {folder}</translation>
    </message>
    <message>
        <source>Change my PIN</source>
        <translation>修改 PIN 码</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>设置 PIN 码</translation>
    </message>
    <message>
        <source>Hand in my work</source>
        <translation>提交我的作业</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>One file holds all your attempts and their sound. It is also your backup: open it on any computer to go on there.</source>
        <translation>一个文件包含你所有的练习和录音。它也是你的备份：在任何电脑上打开即可继续学习。</translation>
    </message>
    <message>
        <source>Open a lesson pack, your own work or a teacher&apos;s feedback, or drop it on the window.</source>
        <translation>打开课程包、你自己的作业或教师反馈，也可以把文件拖到窗口中。</translation>
    </message>
    <message>
        <source>Lesson packs</source>
        <translation>课程包</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Lessons: {count}</source>
        <translation>课程数：{count}</translation>
    </message>
    <message>
        <source>Attempts at each prompt: {count}</source>
        <translation>每题可练次数：{count}</translation>
    </message>
    <message>
        <source>Remove this pack</source>
        <translation>移除此课程包</translation>
    </message>
    <message>
        <source>Remove “{title}” for everyone on this computer? Attempts at it are kept.</source>
        <translation>要为这台电脑上的所有人移除“{title}”吗？练习记录会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The folder for your work</source>
        <translation>存放作业的文件夹</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comments</source>
        <translation>老师的评语</translation>
    </message>
    <message>
        <source>They appear here after you hand in.</source>
        <translation>提交作业后，评语会显示在这里。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Attempts</source>
        <translation>练习次数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Show older attempts</source>
        <translation>显示更早的记录</translation>
    </message>
    <message>
        <source>Every attempt is kept on this computer, with its sound.</source>
        <translation>每次练习连同录音都保存在这台电脑上。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Your attempts will appear here.</source>
        <translation>你的练习记录会显示在这里。</translation>
    </message>
    <message>
        <source>Say this text again to compare the two attempts here.</source>
        <translation>再读一遍这段文本，就能在这里对比两次练习。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Open in Practice</source>
        <translation>在练习页打开</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Sound (WAV)</source>
        <translation>录音（WAV）</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>Praat 标注（TextGrid）</translation>
    </message>
    <message>
        <source>Result (JSON)</source>
        <translation>结果（JSON）</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete this attempt and its recording?</source>
        <translation>要删除这次练习及其录音吗？</translation>
    </message>
</context>
<context>
    <name>LearnerForm</name>
    <message>
        <source>Another language</source>
        <translation>其他语言</translation>
    </message>
    <message>
        <source>My first language</source>
        <translation>我的母语</translation>
    </message>
    <message>
        <source>I am learning</source>
        <translation>我在学</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学习者</translation>
    </message>
</context>
<context>
    <name>LearnerTakes</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Right stress</source>
        <translation>重音正确</translation>
    </message>
    <message>
        <source>Stress goes here</source>
        <translation>重音应在这里</translation>
    </message>
    <message>
        <source>You stressed this</source>
        <translation>你重读了这里</translation>
    </message>
    <message>
        <source>Unclear stress</source>
        <translation>重音不明显</translation>
    </message>
    <message>
        <source>Natural pause</source>
        <translation>自然停顿</translation>
    </message>
    <message>
        <source>Misplaced pause</source>
        <translation>不当停顿</translation>
    </message>
    <message>
        <source>Extra sound</source>
        <translation>多余的音</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>No prompts yet</source>
        <translation>还没有题目</translation>
    </message>
    <message>
        <source>Type or paste them on the left, or import a text, CSV or Excel list.</source>
        <translation>请在左侧输入或粘贴，或导入文本、CSV 或 Excel 列表。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Explanation for learners</source>
        <translation>给学习者的说明</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>课程编辑器</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>不保存更改就关闭吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>A lesson needs a title and at least one prompt.</source>
        <translation>课程需要标题和至少一道题目。</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>已保存为 {path}</translation>
    </message>
    <message>
        <source>Prompt {number}: {reason}</source>
        <translation>第 {number} 题：{reason}</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Language to learn</source>
        <translation>要学的语言</translation>
    </message>
    <message>
        <source>Find a lesson</source>
        <translation>查找课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>自选文本</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>来自老师</translation>
    </message>
</context>
<context>
    <name>LessonShelf</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Edit a YAML file…</source>
        <translation>编辑 YAML 文件…</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>内置课程</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>共享文件夹</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>It is an assignment</source>
        <translation>作为限次作业</translation>
    </message>
    <message>
        <source>Export the pack…</source>
        <translation>导出课程包…</translation>
    </message>
    <message>
        <source>Tick lessons on the left. A pack is one file that holds them and their recordings.</source>
        <translation>请在左侧勾选课程。课程包是包含这些课程及其录音的一个文件。</translation>
    </message>
    <message>
        <source>To correct a pack, export it over the old file with the same title.</source>
        <translation>要修改课程包，请用相同标题导出并覆盖旧文件。</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>分发</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>课程包标题</translation>
    </message>
    <message>
        <source>Attempts at each prompt</source>
        <translation>每题可练次数</translation>
    </message>
    <message>
        <source>Lessons ticked: {count}</source>
        <translation>已勾选课程：{count}</translation>
    </message>
    <message>
        <source>Saving writes the file afresh, without any # comments in it.</source>
        <translation>保存时会重写文件，其中的 # 注释不会保留。</translation>
    </message>
    <message>
        <source>Delete the lesson “{title}”? Attempts at it are kept.</source>
        <translation>要删除课程“{title}”吗？练习记录会保留。</translation>
    </message>
    <message>
        <source>The pack is saved as {path}</source>
        <translation>课程包已保存为 {path}</translation>
    </message>
</context>
<context>
    <name>LiveWave</name>
    <message>
        <source>Microphone level</source>
        <translation>麦克风音量</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open a pack, hand-in or feedback</source>
        <translation>打开课程包、作业或反馈</translation>
    </message>
    <message>
        <source>A guest&apos;s attempts are not saved. Choose your name at the bottom left.</source>
        <translation>访客的练习不会保存。请在左下角选择你的名字。</translation>
    </message>
    <message>
        <source>Pronunciation Tutor</source>
        <translation>发音教练</translation>
    </message>
</context>
<context>
    <name>MeasureList</name>
    <message>
        <source>Word error rate</source>
        <translation>词错误率</translation>
    </message>
    <message>
        <source>Wrong, skipped, repeated and extra words. Lower is better.</source>
        <translation>读错、漏读、重复和多读的词，越低越好。</translation>
    </message>
    <message>
        <source>Word posterior</source>
        <translation>词后验概率</translation>
    </message>
    <message>
        <source>How sure the tutor is that it heard these words.</source>
        <translation>教练有多确定听到的是这些词。</translation>
    </message>
    <message>
        <source>Syllables per second</source>
        <translation>每秒音节数</translation>
    </message>
    <message>
        <source>How fast you spoke.</source>
        <translation>你的语速。</translation>
    </message>
    <message>
        <source>Misplaced pauses</source>
        <translation>不当停顿</translation>
    </message>
    <message>
        <source>Long pauses in the middle of a phrase.</source>
        <translation>短语中间的长时间停顿。</translation>
    </message>
    <message>
        <source>Sound match</source>
        <translation>发音相似度</translation>
    </message>
    <message>
        <source>How close your sounds are to native speakers&apos; sounds.</source>
        <translation>你的发音与母语者有多接近。</translation>
    </message>
    <message>
        <source>Sound length</source>
        <translation>音长</translation>
    </message>
    <message>
        <source>Whether you held each sound as long as they do.</source>
        <translation>每个音的长短是否与母语者一致。</translation>
    </message>
    <message>
        <source>Match and length together</source>
        <translation>相似度与音长综合</translation>
    </message>
    <message>
        <source>The ten-point grade comes from this.</source>
        <translation>十分制成绩由此得出。</translation>
    </message>
</context>
<context>
    <name>MouthDiagram</name>
    <message>
        <source>Mouth position for /{sound}/</source>
        <translation>/{sound}/ 的口型</translation>
    </message>
</context>
<context>
    <name>NewLearnerDialog</name>
    <message>
        <source>New learner</source>
        <translation>新学习者</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>NewPinDialog</name>
    <message>
        <source>A PIN stops classmates from using your name by mistake. Leave it empty for none.</source>
        <translation>PIN 码可防止同学误用你的名字。留空则不设置。</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新 PIN 码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再输入一次</translation>
    </message>
    <message>
        <source>Your PIN</source>
        <translation>你的 PIN 码</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>两次输入不一致。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close this message</source>
        <translation>关闭这条消息</translation>
    </message>
</context>
<context>
    <name>OwnTextDialog</name>
    <message>
        <source>Your own text</source>
        <translation>自选文本</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>开始练习</translation>
    </message>
    <message>
        <source>Type or paste a word, a sentence or a whole page. An empty line starts a new part.</source>
        <translation>输入或粘贴一个词、一句话或一整页文字。空行用来分段。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This text is too long. Practise it a part at a time.</source>
        <translation>文本太长，请分几次练习。</translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message>
        <source>Forgotten it? Your teacher can remove it.</source>
        <translation>忘记了？老师可以帮你清除。</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>That is not this learner&apos;s PIN.</source>
        <translation>这不是该学习者的 PIN 码。</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录音</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} / {total}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Attempts left: {count}</source>
        <translation>剩余次数：{count}</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录音</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>{action} (Space)</source>
        <translation>{action}（空格键）</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录音文件</translation>
    </message>
    <message>
        <source>Open a recording of this text</source>
        <translation>打开这段文本的录音</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
    <message>
        <source>Click a sound to see how to make it.</source>
        <translation>点击一个音，看看它怎么发。</translation>
    </message>
    <message>
        <source>Average score each day</source>
        <translation>每日平均分</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>练习次数</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Latest average</source>
        <translation>最近平均分</translation>
    </message>
    <message>
        <source>Your sounds</source>
        <translation>你的发音</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>Getting there</source>
        <translation>还差一点</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>薄弱</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>元音</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>辅音</translation>
    </message>
    <message>
        <source>You have not said this sound yet.</source>
        <translation>你还没有读过这个音。</translation>
    </message>
    <message>
        <source>Right lately: {good} of {total}.</source>
        <translation>最近 {total} 次中读对 {good} 次。</translation>
    </message>
    <message>
        <source>When it is wrong, it mostly sounds like /{heard}/.</source>
        <translation>读错时多半听起来像 /{heard}/。</translation>
    </message>
    <message>
        <source>Practise this sound</source>
        <translation>练习这个音</translation>
    </message>
</context>
<context>
    <name>PromptCard</name>
    <message>
        <source>Model</source>
        <translation>示范</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Listen to the model</source>
        <translation>听示范</translation>
    </message>
    <message>
        <source>Listen to yourself</source>
        <translation>听自己的录音</translation>
    </message>
    <message>
        <source>Listen to the model, then yourself</source>
        <translation>先听示范，再听自己</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translation>慢速播放</translation>
    </message>
    <message>
        <source>These play only “{word}”. Press Esc for the whole text.</source>
        <translation>现在只播放“{word}”。按 Esc 恢复整段文本。</translation>
    </message>
    <message>
        <source>Press Page Down to see more of the text.</source>
        <translation>按 Page Down 查看后面的文字。</translation>
    </message>
    <message>
        <source>The model is a synthetic voice.</source>
        <translation>示范是合成语音。</translation>
    </message>
    <message>
        <source>The model is a synthetic voice that speaks {accent}.</source>
        <translation>示范是合成语音（{accent}）。</translation>
    </message>
</context>
<context>
    <name>PromptForm</name>
    <message>
        <source>Tip</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录音</translation>
    </message>
    <message>
        <source>Import audio…</source>
        <translation>导入音频…</translation>
    </message>
    <message>
        <source>Remove the recording</source>
        <translation>移除录音</translation>
    </message>
    <message>
        <source>Model: your recording</source>
        <translation>示范：你的录音</translation>
    </message>
    <message>
        <source>Model: a synthetic voice</source>
        <translation>示范：合成语音</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>PromptList</name>
    <message>
        <source>Prompts</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Type a prompt, or paste one on each line. Then press Enter.</source>
        <translation>输入一道题目，或粘贴多行（每行一题），然后按 Enter。</translation>
    </message>
    <message>
        <source>New prompts</source>
        <translation>新题目</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>导入列表…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove this prompt</source>
        <translation>删除此题</translation>
    </message>
    <message>
        <source>A lesson holds at most {count} prompts.</source>
        <translation>一节课最多 {count} 道题目。</translation>
    </message>
</context>
<context>
    <name>PromptView</name>
    <message>
        <source>Text to read</source>
        <translation>要朗读的文本</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>A difference that you can hear is easier to say.</source>
        <translation>听得出区别，才更容易读得准。</translation>
    </message>
    <message>
        <source>Listening quiz</source>
        <translation>听力小测</translation>
    </message>
    <message>
        <source>Hard for speakers of my language</source>
        <translation>和我同母语的人容易混淆的词</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>全部词对</translation>
    </message>
    <message>
        <source>The lessons for this language have no pairs of words.</source>
        <translation>这门语言的课程里没有词对。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Which word do you hear?</source>
        <translation>你听到的是哪个词？</translation>
    </message>
    <message>
        <source>You will hear ten words. Each time, choose between two that sound alike.</source>
        <translation>你会听到十个词。每次从两个发音相近的词中选一个。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>词对</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>已答题数</translation>
    </message>
    <message>
        <source>Play the word again (Space)</source>
        <translation>再听一遍（空格键）</translation>
    </message>
    <message>
        <source>Click the word, or press 1 or 2.</source>
        <translation>点击那个词，或按 1、2 键。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>It was “{word}”. Click each word to hear the difference.</source>
        <translation>答案是“{word}”。点击两个词，听听区别。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Another quiz</source>
        <translation>再测一次</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>Say the words that I missed</source>
        <translation>朗读我听错的词</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <translation>{total} 题答对 {right} 题</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>听力</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进步</translation>
    </message>
    <message>
        <source>History</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translation>切换学习者</translation>
    </message>
    <message>
        <source>Add a learner…</source>
        <translation>添加学习者…</translation>
    </message>
    <message>
        <source>Open a pack, hand-in or feedback…</source>
        <translation>打开课程包、作业或反馈…</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>Remove the pinned readings</source>
        <translation>清除已固定的读音</translation>
    </message>
    <message>
        <source>In no dictionary, so guessed: {words}.</source>
        <translation>词典中没有，读音为推测：{words}。</translation>
    </message>
    <message>
        <source>Any reading passes until you pin one: {words}.</source>
        <translation>固定读音之前，任一读法都算对：{words}。</translation>
    </message>
    <message>
        <source>Click a word to pin how it must be said.</source>
        <translation>点击单词可固定它的读音。</translation>
    </message>
    <message>
        <source>Reading in IPA</source>
        <translation>国际音标读音</translation>
    </message>
    <message>
        <source>Known readings</source>
        <translation>已知读音</translation>
    </message>
    <message>
        <source>Type a sound</source>
        <translation>插入音标</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>From your teacher</source>
        <translation>来自老师</translation>
    </message>
    <message>
        <source>Your teacher changed some marks. The score stays the same.</source>
        <translation>老师修改了部分标记，得分不变。</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Average score each day</source>
        <translation>每日平均分</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
</context>
<context>
    <name>ScoreRing</name>
    <message>
        <source>Score: {score} out of 100</source>
        <translation>得分：{score}（满分 100）</translation>
    </message>
</context>
<context>
    <name>ScoreSummary</name>
    <message>
        <source>Sounds</source>
        <translation>发音</translation>
    </message>
    <message>
        <source>How accurate each sound was</source>
        <translation>每个音的准确程度</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流利度</translation>
    </message>
    <message>
        <source>Your speed, and where you paused</source>
        <translation>语速和停顿的位置</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>韵律</translation>
    </message>
    <message>
        <source>Stress, rhythm and intonation</source>
        <translation>重音、节奏和语调</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完整度</translation>
    </message>
    <message>
        <source>How much of the text you said</source>
        <translation>你读出了多少文本</translation>
    </message>
    <message>
        <source>Grade on a ten-point scale</source>
        <translation>十分制成绩</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Delete this learner</source>
        <translation>删除这位学习者</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学习者</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>更改会立即保存。</translation>
    </message>
    <message>
        <source>Delete {name} with every attempt and recording? This cannot be undone.</source>
        <translation>要删除 {name} 及其所有练习和录音吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Gentle: mark only clear mistakes</source>
        <translation>宽松：只标出明显的错误</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Strict: mark a slight accent too</source>
        <translation>严格：轻微口音也标出</translation>
    </message>
    <message>
        <source>Your lab has set the strictness.</source>
        <translation>严格程度由语音室统一设定。</translation>
    </message>
    <message>
        <source>Stop recording when I finish the text</source>
        <translation>读完后自动停止录音</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Strictness (changes the marks, not the scores)</source>
        <translation>严格程度（只影响标记，不影响得分）</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language of the app</source>
        <translation>界面语言</translation>
    </message>
    <message>
        <source>The Chinese and Russian texts are model-translated.</source>
        <translation>中文和俄文内容由模型翻译。</translation>
    </message>
    <message>
        <source>Voice for your own texts</source>
        <translation>朗读自选文本的语音</translation>
    </message>
    <message>
        <source>Built in (espeak-ng, robotic)</source>
        <translation>内置（espeak-ng，机械音）</translation>
    </message>
    <message>
        <source>Download {voice} from the internet</source>
        <translation>从网上下载 {voice}</translation>
    </message>
    <message>
        <source>A Piper voice from a folder…</source>
        <translation>文件夹中的 Piper 语音…</translation>
    </message>
    <message>
        <source>Getting the voice…</source>
        <translation>正在获取语音…</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Record or stop</source>
        <translation>录音或停止</translation>
    </message>
    <message>
        <source>Model, me, both</source>
        <translation>示范、我的、对比</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translation>慢速播放</translation>
    </message>
    <message>
        <source>Choose a word</source>
        <translation>选择单词</translation>
    </message>
    <message>
        <source>Drill the first tip</source>
        <translation>练习第一条建议</translation>
    </message>
    <message>
        <source>Previous or next</source>
        <translation>上一题或下一题</translation>
    </message>
    <message>
        <source>Back from a drill</source>
        <translation>退出专项练习</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Tips</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>元音</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>About this lesson</source>
        <translation>本课介绍</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>练习方法</translation>
    </message>
    <message>
        <source>1. Listen to the model.</source>
        <translation>1. 听示范。</translation>
    </message>
    <message>
        <source>2. Press Space and read the text.</source>
        <translation>2. 按空格键，朗读文本。</translation>
    </message>
    <message>
        <source>3. Click a word to hear it and see how to fix it.</source>
        <translation>3. 点击单词，听一听并查看如何改进。</translation>
    </message>
</context>
<context>
    <name>SoundCheck</name>
    <message>
        <source>Test the microphone</source>
        <translation>测试麦克风</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>麦克风</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>扬声器</translation>
    </message>
    <message>
        <source>Look for devices</source>
        <translation>查找设备</translation>
    </message>
    <message>
        <source>The system&apos;s choice</source>
        <translation>系统默认</translation>
    </message>
    <message>
        <source>{device} (unplugged)</source>
        <translation>{device}（未连接）</translation>
    </message>
    <message>
        <source>Say a few words in your usual voice…</source>
        <translation>请用平常的音量说几句话…</translation>
    </message>
    <message>
        <source>The microphone works. You should hear yourself now.</source>
        <translation>麦克风正常。现在你应该能听到自己的声音。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Try an example</source>
        <translation>试试示例</translation>
    </message>
    <message>
        <source>Press Space and read the text aloud</source>
        <translation>按空格键，大声朗读文本</translation>
    </message>
    <message>
        <source>No microphone? Start with a ready-made recording.</source>
        <translation>没有麦克风？先用现成的录音试试。</translation>
    </message>
    <message>
        <source>Checking your speech…</source>
        <translation>正在分析你的发音…</translation>
    </message>
    <message>
        <source>Starting the microphone…</source>
        <translation>正在启动麦克风…</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>语谱图</translation>
    </message>
    <message>
        <source>Your pitch</source>
        <translation>你的音高</translation>
    </message>
    <message>
        <source>Model&apos;s pitch</source>
        <translation>示范的音高</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the whole take</source>
        <translation>显示整段录音</translation>
    </message>
    <message>
        <source>Listening… read now</source>
        <translation>正在听，请开始朗读</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>You can practise, but your attempts will not be saved.</source>
        <translation>你可以练习，但练习记录不会保存。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Go through it again</source>
        <translation>再练一遍</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Recorded: {done} of {total}</source>
        <translation>已录音：{done} / {total}</translation>
    </message>
    <message>
        <source>Worth another try</source>
        <translation>值得再试一次</translation>
    </message>
    <message>
        <source>Your level: {level}</source>
        <translation>你的水平：{level}</translation>
    </message>
    <message>
        <source>Sounds to work on:</source>
        <translation>需要加强的音：</translation>
    </message>
    <message>
        <source>Start with these lessons</source>
        <translation>从这些课开始</translation>
    </message>
</context>
<context>
    <name>TakeReview</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>语谱图</translation>
    </message>
    <message>
        <source>Saved in the Feedback folder</source>
        <translation>已保存到 Feedback 文件夹</translation>
    </message>
    <message>
        <source>The word or sound to overrule</source>
        <translation>要改判的单词或音</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>撤销我的改判</translation>
    </message>
    <message>
        <source>Comment for the learner</source>
        <translation>给学习者的评语</translation>
    </message>
    <message>
        <source>Save the feedback</source>
        <translation>保存反馈</translation>
    </message>
    <message>
        <source>Click a word to overrule it</source>
        <translation>点击单词即可改判</translation>
    </message>
    <message>
        <source>Whole word</source>
        <translation>整个单词</translation>
    </message>
</context>
<context>
    <name>TeacherPage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Remove a forgotten PIN</source>
        <translation>清除忘记的 PIN 码</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform, pitch, words and sounds</source>
        <translation>波形、音高、单词和音</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>音高</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>千赫</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Weak sounds come back often, and strong ones only now and then.</source>
        <translation>薄弱的音会经常复习，已掌握的音只偶尔出现。</translation>
    </message>
    <message>
        <source>Today&apos;s practice</source>
        <translation>今日练习</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新内容</translation>
    </message>
    <message>
        <source>Nothing is due for review, so here is something new.</source>
        <translation>今天没有要复习的，学点新的吧。</translation>
    </message>
    <message>
        <source>Today&apos;s sounds: {sounds}</source>
        <translation>今天要练的音：{sounds}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>你好，{name}</translation>
    </message>
    <message>
        <source>Read a few sentences to find your level and the lessons that you need most.</source>
        <translation>读几个句子，了解你的水平和最需要的课程。</translation>
    </message>
    <message>
        <source>Take the check</source>
        <translation>开始测试</translation>
    </message>
    <message>
        <source>Placement check</source>
        <translation>水平测试</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>Drill</source>
        <translation>专项练习</translation>
    </message>
    <message>
        <source>You have used all your attempts at this prompt.</source>
        <translation>这道题的练习次数已用完。</translation>
    </message>
    <message>
        <source>Example in a synthetic voice</source>
        <translation>示例（合成语音）</translation>
    </message>
    <message>
        <source>This attempt could not be saved.</source>
        <translation>这次练习未能保存。</translation>
    </message>
</context>
<context>
    <name>VowelChart</name>
    <message>
        <source>There is no vowel here that is long and clear enough to measure.</source>
        <translation>这里没有足够长、足够清晰的元音可供测量。</translation>
    </message>
    <message>
        <source>Vowel chart</source>
        <translation>元音图</translation>
    </message>
    <message>
        <source>← Tongue forward</source>
        <translation>← 舌位靠前</translation>
    </message>
    <message>
        <source>Tongue back →</source>
        <translation>舌位靠后 →</translation>
    </message>
    <message>
        <source>↓ Mouth more open</source>
        <translation>↓ 嘴张得更大</translation>
    </message>
    <message>
        <source>The dot is your vowel and the ring is its target.</source>
        <translation>圆点是你的元音，圆圈是目标位置。</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Steps of the guide</source>
        <translation>向导步骤</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Go to the lessons</source>
        <translation>直接去上课</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>欢迎！</translation>
    </message>
    <message>
        <source>Read aloud and see which sounds to work on. No internet is needed.</source>
        <translation>大声朗读，看看哪些音需要加强。无需联网。</translation>
    </message>
    <message>
        <source>Worked on another computer? Drop your hand-in file on this window.</source>
        <translation>在别的电脑上练过？把你的作业文件拖到此窗口即可。</translation>
    </message>
    <message>
        <source>Check your microphone</source>
        <translation>检查麦克风</translation>
    </message>
    <message>
        <source>A quiet room and a headset give the fairest scores.</source>
        <translation>在安静的房间里使用耳麦，评分最准确。</translation>
    </message>
    <message>
        <source>A listener would have no trouble.</source>
        <translation>别人听起来毫不费力。</translation>
    </message>
    <message>
        <source>Understandable, with an accent.</source>
        <translation>能听懂，但有口音。</translation>
    </message>
    <message>
        <source>Could be taken for another word.</source>
        <translation>可能被听成别的词。</translation>
    </message>
    <message>
        <source>The word was not heard.</source>
        <translation>没有听到这个词。</translation>
    </message>
    <message>
        <source>Press Space, and read</source>
        <translation>按空格键，开始朗读</translation>
    </message>
    <message>
        <source>Each word then gets a colour and a mark. Click a word to hear it and see how to fix it.</source>
        <translation>读完后，每个词都会有颜色和标记。点击单词，听一听并查看如何改进。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>测测我的水平</translation>
    </message>
</context>
<context>
    <name>WordDetail</name>
    <message>
        <source>The stress belongs on syllable {expected}, but you stressed syllable {heard}.</source>
        <translation>重音应在第 {expected} 个音节，而你重读了第 {heard} 个。</translation>
    </message>
    <message>
        <source>You said this word twice.</source>
        <translation>这个词你读了两遍。</translation>
    </message>
    <message>
        <source>You paused for {time} after it, in the middle of a phrase.</source>
        <translation>你在这个词后、短语中间停顿了 {time}。</translation>
    </message>
    <message>
        <source>Heard as this word: {percent}% sure</source>
        <translation>听成这个词的把握：{percent}%</translation>
    </message>
    <message>
        <source>It sounded like /{heard}/.</source>
        <translation>听起来像 /{heard}/。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Almost</source>
        <translation>接近</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>需改进</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>没听到</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>漏读</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>元音</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>辅音</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>易混词</translation>
    </message>
    <message>
        <source>Clusters and endings</source>
        <translation>辅音连缀与词尾</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translation>单词重音</translation>
    </message>
    <message>
        <source>Weak forms</source>
        <translation>弱读</translation>
    </message>
    <message>
        <source>Phrasing and pauses</source>
        <translation>意群与停顿</translation>
    </message>
    <message>
        <source>Intonation</source>
        <translation>语调</translation>
    </message>
    <message>
        <source>Everyday talk</source>
        <translation>日常会话</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>短文</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>更多课程</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>美式英语</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>英式英语</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>鞑靼语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>印地语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>汉语</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>The recording is too loud. Move back from the microphone.</source>
        <translation>录音声音太大，请离麦克风远一点。</translation>
    </message>
    <message>
        <source>The recording is very quiet. Move closer to the microphone.</source>
        <translation>录音声音很小，请靠近麦克风。</translation>
    </message>
    <message>
        <source>There is a lot of noise. A quieter place gives fairer scores.</source>
        <translation>噪音很大。换个安静的地方，评分会更准确。</translation>
    </message>
    <message>
        <source>This sounds like a phone call, which hides some sounds. Try another microphone.</source>
        <translation>音质像电话，有些音听不清。请换个麦克风试试。</translation>
    </message>
    <message>
        <source>We heard no speech</source>
        <translation>没有听到说话声</translation>
    </message>
    <message>
        <source>Move closer to the microphone, press Space and read the text aloud.</source>
        <translation>请靠近麦克风，按空格键后大声朗读。</translation>
    </message>
    <message>
        <source>That sounded like other words</source>
        <translation>听起来像是别的内容</translation>
    </message>
    <message>
        <source>Listen to the model, then read the text exactly as it is written.</source>
        <translation>先听示范，再照着文本一字不差地读。</translation>
    </message>
    <message>
        <source>This take could not be scored</source>
        <translation>这段录音无法评分</translation>
    </message>
    <message>
        <source>Sound needs the PortAudio library. On Debian or Ubuntu, install libportaudio2.</source>
        <translation>声音功能需要 PortAudio 库。在 Debian 或 Ubuntu 上请安装 libportaudio2。</translation>
    </message>
    <message>
        <source>Sound cannot be played. Plug in speakers or headphones, or choose others in Settings.</source>
        <translation>无法播放声音。请连接扬声器或耳机，或在“设置”中另选一个。</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>没有找到麦克风。请连接后重试。</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Close other programs that use it, or choose another microphone in Settings.</source>
        <translation>无法打开麦克风。请关闭正在使用它的其他程序，或在“设置”中另选一个。</translation>
    </message>
    <message>
        <source>The microphone stopped working. Check its plug and try again.</source>
        <translation>麦克风停止工作了。请检查插头后重试。</translation>
    </message>
    <message>
        <source>The microphone gives only silence. Check its mute switch, and that your computer&apos;s privacy settings let this app use it.</source>
        <translation>麦克风没有任何声音。请检查静音开关，并确认电脑的隐私设置允许本应用使用它。</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Progress of the work</source>
        <translation>处理进度</translation>
    </message>
</context>
<context>
    <name>_Standings</name>
    <message>
        <source>Whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Own text</source>
        <translation>自选文本</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>练习次数</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translation>最薄弱的音</translation>
    </message>
    <message>
        <source>Prompts read: {prompts}. Attempts: {attempts}.</source>
        <translation>已读题目：{prompts}。练习次数：{attempts}。</translation>
    </message>
</context>
</TS>
