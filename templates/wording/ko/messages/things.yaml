aim: 목표
answer: 답
attribute: 속성
format: 형식
function: 함수
item: 문제
key: 키
kind: 답의 종류
language: 언어
layout: 배치
measure: 값의 종류
misconception: 오개념
name: 이름
page size: 용지 크기
part: 문항
question or part: 문제 또는 문항
quiz: 퀴즈
story: 이야기
student or paper: 학생 또는 문제지
test: 검사
topic: 주제
topic, item or quiz: 주제, 문제 또는 퀴즈
value: 값
way to ask numbers: 수를 묻는 방식
argument: '{name}()의 인수'
case: '{item}의 사례'
parameter: '{item}의 매개변수'
advice: 권고
column: 열
option: 선택지
cell: 셀
phrase: 문구
