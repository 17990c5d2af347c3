not installed: 'Word and LaTeX files need the extra [office]. See docs/install.md.
  In fairquiz''s own folder, run: pipx install -f ".[scan,office]"'
failed: 'pandoc could not write {file}: {reason}'
no font: 'The fonts that the LaTeX files name may lack this text: {words}. Choose a font that has it
  before you print.'
no scans: Papers printed from Word or LaTeX cannot be scanned for marking. Type their answers into
  responses.xlsx.
