unusable file: '진도 파일을 쓸 수 없습니다: {reason}. 저장 공간과 권한을 확인하세요.'
other file: 연습의 진도 파일이 아니어서 건드리지 않았습니다. 다른 파일을 지정하세요.
newer file: 더 새로운 fairquiz가 쓴 파일입니다(형식 버전 {version}). fairquiz를 업그레이드하세요.
