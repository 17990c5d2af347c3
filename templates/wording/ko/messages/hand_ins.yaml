damaged practice: '파일이 손상되었습니다({error}). 이 파일을 지우고 연습 기록을 다시 읽어 들이세요.'
