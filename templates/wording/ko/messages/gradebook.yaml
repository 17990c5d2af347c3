Canvas needs: Canvas(명단에 학번 필요)
Moodle needs: Moodle(명단에 학번이나 이메일 필요)
Blackboard needs: Blackboard(명단에 사용자 이름 필요)
Brightspace needs: Brightspace(명단에 학번이나 사용자 이름 필요)
no ids: 성적부 파일을 만들지 않았습니다. 학번이 있는 답안이 없습니다.
none final: 성적부 파일을 만들지 않았습니다. 아직 확정된 점수가 없습니다.
by hand: '맞춰 볼 학번이 없어 {names}에는 직접 입력해야 합니다: {students}.'
unwritten: '성적부 파일을 만들지 못한 LMS: {names}.'
unclear maximum: "성적부 열 제목의 만점을 읽을 수 없습니다: '{stated}'. 천 단위 구분 기호 없이 소수 둘째 자리까지만 적으세요."
percent: '{title} (새 항목용 %)'
left out: '성적부 파일에서 빠진 학생: {counts}.'
provisional: 점수 미확정 {n:,}명
missing: 미제출 {n:,}명
excused: 면제된 학생 {n:,}명은 Canvas용 파일에 EX로 적고, 다른 파일에서는 뺐습니다.
scaled: 성적부 파일은 {most}점 만점이므로, 만점이 다른 점수 {n:,}개를 환산했습니다.
Canvas heading: Canvas가 열 제목을 잘못 읽을 수 있어, 그 파일에는 '{heading}'(으)로 적었습니다.
