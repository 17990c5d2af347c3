feedback.csv: 메일 병합용 확정 점수와 PDF 목록
feedback.zip: 스캔이나 제출 파일을 내려받은 과제에 올릴 PDF 묶음
not in the zip: >-
  다음 학생의 채점 결과는 직접 전달하세요: {who}. 본인이 올린 파일에 그 문제지만 들어 있는 경우가
  아니어서 feedback.zip에 넣지 않았습니다.
