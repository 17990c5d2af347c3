true or false: 참 또는 거짓
a whole number: 정수
a number: 수
a calculation: 계산식
undefined or not identifiable: 미정 또는 미식별
a text: 글
a list: 목록
a table: 표
a rate: 비율
a cell: 셀
a criterion: 기준
a score model: 점수 모형
a score distribution: 점수 분포
an observation: 관측
nothing: 값 없음
bounds: 값의 범위
something else: 그 밖의 값
either: '{a} 또는 {b}'
an approximate number: 근삿값
rows: 데이터 행
