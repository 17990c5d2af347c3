worksheets.pdf: 인쇄할 문제지
answer-key.pdf: 채점용 정답표
solutions.pdf: 채점 후 나눠 줄 해설
worksheets.docx: Word에서 편집할 문제지
answer-key.docx: Word용 정답표
solutions.docx: Word용 해설
worksheets.tex: XeLaTeX용 문제지
answer-key.tex: XeLaTeX용 정답표
solutions.tex: XeLaTeX용 해설
worksheets-figures: worksheets.tex의 그림
solutions-figures: solutions.tex의 그림
html-worksheets: 문제지별 웹 페이지
html-solutions: 채점 후 나눠 줄 해설
moodle-backup.mbz: 바로 쓸 수 있는 Moodle 퀴즈
moodle.xml: Moodle 문제 은행
canvas.zip: Canvas 문제 은행
canvas-json.json: Canvas API용 문제 은행
qti21.zip: QTI 2.1 문제 은행
qti30.zip: QTI 3.0 문제 은행
blackboard.zip: Blackboard 문제 은행
brightspace.csv: Brightspace 문제 은행
drill.html: 오프라인 연습 페이지
scorm.zip: LMS용 연습
quiz.json: '기록: 시드, 정답, 이름'
worksheets-by-student: 문제지별 파일
solutions-by-student: 채점 후 나눠 줄 해설
responses.csv: 문제지별 답안 입력표
responses.xlsx: 'Excel용 답안 입력표: 1/3이 1/3로 유지됨'
reprints: 다시 인쇄할 문제지
layouts.json: 답 칸의 위치. 스캔을 읽을 때 씁니다
