not text: "이 시스템의 인코딩으로 읽을 수 없는 인수입니다: '{argument}'. 환경 변수 PYTHONUTF8을 1로 설정하거나 파일 이름을 바꾸세요."
write as: '''{got}'' 대신 {form} 꼴로 쓰세요.'
only for follow-up: --out과 --questions는 --follow-up과 함께 씁니다. 점수는 DIR에 저장됩니다.
only for term follow-up: --questions와 --follow-up-out은 --follow-up과 함께 씁니다.
name in bank: 문제 은행에 '{name}' 문제가 이미 있습니다. 다른 이름을 쓰세요.
file exists: 이미 있는 파일입니다. 다른 이름을 쓰세요.
cannot write: '이 파일을 쓸 수 없습니다: {reason}.'
no folder for file: 폴더가 없어 이 파일을 쓸 수 없습니다.
preview ending: 미리 보기 파일의 이름은 .pdf나 .html로 끝나야 합니다.
bad draws: --draws 값은 1 이상 {most:,} 이하여야 합니다.
no item file: 이 폴더에는 문제 파일이 없습니다.
to see it: "{fault}\n직접 보려면: {command}"
bad port: --port 값은 0 이상 65535 이하여야 합니다.
no folder: 그런 폴더가 없습니다.
any address: --labs-on에는 192.168.0.12처럼 학생이 입력할 주소를 쓰세요.
cannot listen: '{host}의 {port}번 포트를 열 수 없습니다: {reason}. 다른 --port나 이 컴퓨터의 주소를 지정하세요.'
