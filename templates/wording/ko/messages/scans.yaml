reading: 스캔 읽는 중
not installed: '스캔을 읽으려면 [scan] 추가 기능이 필요합니다 ({why}). docs/install.md를 보세요.
  fairquiz 폴더에서 다음을 실행하세요: pipx install -f ".[scan,office]"'
cannot read: '읽을 수 없습니다: {why}'
no pages: 내용이 있는 스캔 쪽이 없습니다. 스캔은 PDF, JPEG, PNG, HEIC, TIFF 파일이어야 합니다.
other files: '스캔이 아닌 파일 {n}개는 읽지 않았습니다: {files}'
bad zip: '{file}의 압축을 풀 수 없습니다. 손상되었거나, 암호가 걸려 있거나, 흔하지 않은 방식으로 압축되어 있습니다. 압축을 직접 푼 뒤 그 폴더를 지정하세요.'
too many pages: '{limit}쪽을 넘습니다. 더 작은 묶음으로 나누세요.'
too many files: 파일과 폴더가 {limit}개를 넘습니다. 더 작은 묶음으로 나누세요.
too many bytes: 파일이 모두 합해 {limit}바이트를 넘습니다. 더 작은 묶음으로 나누세요.
too many hand-ins: 제출 파일이 모두 합해 {limit}바이트를 넘습니다. 더 작은 묶음으로 나누세요.
too many pixels: '{file}에 {limit}픽셀을 넘는 이미지가 있습니다. 200 또는 300 dpi로 스캔하세요.'
