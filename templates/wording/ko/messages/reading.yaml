foreign questions: fairquiz 문제 ID가 없는 문제는 채점하지 않습니다. 보고서에 {n}개 있습니다.
unused columns: '다음 열은 퀴즈의 어느 한 문항을 가리키지 않아 반영하지 않습니다: {names}.'
long row: 이 행은 {line}행의 머리글보다 칸이 많아 답이 밀렸을 수 있습니다. '{delimiter}' 기호가 든 칸은 따옴표로 묶으세요.
no parts: 1a처럼 문항 이름이 제목인 열이 없습니다. responses.csv의 머리글, Moodle의 응답 보고서 또는 Canvas의 학생 분석을 쓰세요.
no codes: 문제지 코드가 든 열이 없습니다. 제목이 'code'인 열을 더하세요.
column twice: "'{name}' 열이 둘입니다. 하나를 지우세요."
