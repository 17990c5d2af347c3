write as: '''{got}'' 대신 {form} 꼴로 쓰세요.'
