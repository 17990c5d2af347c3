drawing papers: 문제지를 뽑는 중
drawing pools: 변형을 뽑는 중
writing: 작성하는 중
saving: 저장하는 중
feedback: 채점 결과를 쓰는 중
