error: '오류: {error}'
progress: '{stage}: {done:,} / {total:,}'
more: '… 외 {n:,}건({place} 참고)'
summary: '{title}: {counts}. 폴더: {folder}'
private: 교수자 전용
notes: 참고

questions: 문제 {n:,}개(약 {minutes}분)
papers: 문제지 {n:,}부
pools: 문제마다 변형 {n:,}개
for students: 학생용
to import: '{file} 가져오는 방법'

marked: 문제지 {n:,}부 채점
count provisional: 잠정 {n:,}부
count missing: 미제출 {n:,}부
count excused: 면제 {n:,}부
not marked: 채점하지 못한 행
the report: 학급 보고서
provisional: 확인이 필요한 잠정 점수
missing: 미제출
changed: 바뀐 내용
added: 기록에 추가한 내용
misconceptions: 가장 흔한 오개념
shown by: '{n:,}명 중 {some:,}명'

topic: 주제 {topic}
item: '{title} ({level}단계, {minutes}분)'
ready quizzes: 기본 퀴즈
quiz: '{title} (문제 {questions}개, {minutes}분)'

checking: 문제를 검사하는 중
column item: 문제
column cases: 사례
column draws: 추출
column languages: 언어
column variants: 변형
column guessing: 찍기의 이득
failed: 실패 {item}
passed: 문제 {n:,}개 중 {passed}개가 통과했습니다.

wrote preview: '{file} 파일을 만들었습니다(시드 {seed}).'
wrote quiz: '{file} 파일을 만들었습니다. 고친 뒤 실행하세요: fairquiz build "{file}" --students 30'
wrote item: '{file} 파일을 만들었습니다. 고친 뒤 실행하세요: fairquiz check "{file}"'
serving: "주소: {address}\n서버를 끝내려면 Ctrl-C를 누르세요."
