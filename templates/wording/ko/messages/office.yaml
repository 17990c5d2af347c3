not installed: 'Word와 LaTeX 파일을 만들려면 [office] 추가 기능이 필요합니다. docs/install.md를 보세요.
  fairquiz 폴더에서 다음을 실행하세요: pipx install -f ".[scan,office]"'
failed: 'pandoc이 {file} 파일을 만들지 못했습니다: {reason}'
no font: 'LaTeX 파일에 지정된 글꼴에 다음 글자가 없을 수 있습니다: {words}. 인쇄하기 전에 이 글자가 있는 글꼴을 지정하세요.'
no scans: Word나 LaTeX으로 인쇄한 문제지는 스캔하여 채점할 수 없습니다. 답안을 responses.xlsx에 입력하세요.
