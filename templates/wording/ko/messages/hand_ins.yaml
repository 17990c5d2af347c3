damaged practice: '파일이 손상되었습니다({error}). 이 파일을 지우고 연습 기록을 다시 읽어 들이세요.'
none: 제출 파일도 스캔한 쪽도 없습니다. 제출 파일은 .json 파일이고, 스캔은 PDF, JPEG, PNG, HEIC, TIFF 파일입니다.
none read: '쓸 수 있는 파일이 없습니다: {why}.'
not taken: '반영하지 않았습니다: {why}.'
foreign practice: '{file} 파일은 다른 빌드의 연습 기록입니다'
other files: '제출 파일도 스캔도 아닌 파일 {n}개는 읽지 않았습니다: {files}'
scans: '제출 파일 사이에 있는 PDF와 사진({files})은 반영하지 않았습니다. {why}'
practice taken: 연습 기록 {n}개를 반영했습니다. 점수에는 들어가지 않습니다.
practice: 학생이 스스로 보고한 연습 기록
explanations: 학생이 입력한 설명 전문(읽기용)
