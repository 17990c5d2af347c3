unreadable: '파일을 읽을 수 없습니다: {reason}.'
too large: 파일이 한도인 {limit:,}바이트를 넘습니다.
not utf-8: UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.
worker stopped: 작업 프로세스가 중단되었습니다. 메모리가 부족했을 수 있습니다
