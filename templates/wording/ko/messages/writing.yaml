failed: '작성할 수 없습니다: {reason} 어느 문제인지는 ''fairquiz check''로 알 수 있습니다.'
mark again:
  command: 정답이나 배점이 바뀌었다면 'fairquiz grade'로 다시 채점하세요.
  page: 정답이나 배점이 바뀌었다면 다시 채점하세요.
responses unreadable: '{file} 파일은 그대로 두었으며, 새 문제지의 행이 없습니다: {error}'
responses without codes: '{file} 파일이 ''code'' 열이 있는 CSV가 아니므로, 다음
  행을 직접 추가하세요: {papers}.'
responses edited: '{file} 파일이 수정되었으므로, 다음 행을 직접 추가하세요: {papers}.'
