foreign questions: fairquiz 문제 ID가 없는 문제는 채점하지 않습니다. 보고서에 {n}개 있습니다.
unused columns: '다음 열은 퀴즈의 어느 한 문항을 가리키지 않아 반영하지 않습니다: {names}.'
