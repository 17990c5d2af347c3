"""Other tools, on the nearest work that they can do. None of them draws or solves a question.

Each is a whole process, as ours is. One that is not installed is reported as such.
"""

import shutil
import subprocess
import sys
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from timing import Figures, median, timed

QUESTIONS = """
import sys
texts = [
    (f"A table has TP = {n + 1}, FP = 7, FN = {n % 40 + 3} and TN = 31. What is its TPR?",
     round((n + 1) / (n + 1 + n % 40 + 3), 4))
    for n in range(int(sys.argv[1]))
]
"""
SCRIPTS = {
    "qti_package_maker": """
from qti_package_maker.package_interface import QTIPackageInterface
package = QTIPackageInterface("peer")
for text, key in texts:
    package.add_item("NUM", (f"<p>{text}</p>", key, 0.001))
package.save_package("canvas_qti_v1_2", "peer.zip")
""",
    "text2qti": """
from text2qti.config import Config
from text2qti.qti import QTI
from text2qti.quiz import Quiz
source = "".join(f"1. {text}\\n= {key} +- 0.001\\n\\n" for text, key in texts)
QTI(Quiz(source, config=Config())).save("peer.zip")
""",
    "moocloze": """
import moocloze
fields = ((text, moocloze.Numerical(key, 0.001)) for text, key in texts)
questions = [moocloze.Question("q", f"<p>{text}</p>{field}") for text, field in fields]
moocloze.questions_to_xml_file(questions, "peer.xml")
""",
}
_MISSING = Figures(0, note="not installed")


def python_peer(module, questions, folder):
    if find_spec(module) is None:
        return _MISSING
    script = [sys.executable, "-c", QUESTIONS + SCRIPTS[module], str(questions)]
    return median(lambda: timed(script, folder))


AMC_QUESTION = r"""
\element{all}{\begin{question}{qNUMBER}
A bank uses a model to decide on loans. $Y = 1$ means that an applicant would repay, and
$\hat{Y} = 1$ that the loan is approved. What is the signed gap in TPR?
\begin{center}TABLE\qquad TABLE\end{center}
\begin{choices}\correctchoice{$-\frac{3}{10}$}\wrongchoice{$\frac{3}{10}$}
\wrongchoice{$\frac{7}{15}$}\wrongchoice{undefined}\end{choices}
\explain{Work out the rate within each group, and then subtract.
$$\mathrm{TPR}_0 = \frac{TP}{TP + FN} = \frac{40}{40 + 10} = \frac{4}{5}$$
$$\mathrm{TPR}_1 = \frac{TP}{TP + FN} = \frac{20}{20 + 20} = \frac{1}{2}$$
$$\Delta = \mathrm{TPR}_1 - \mathrm{TPR}_0 = \frac{1}{2} - \frac{4}{5} = -\frac{3}{10}$$}
\end{question}\par}
""".replace(
    "TABLE",
    r"\begin{tabular}{c|cc}&$\hat{Y}=1$&$\hat{Y}=0$\\\hline $Y=1$&40&10\\$Y=0$&10&40\end{tabular}",
)


def auto_multiple_choice(folder):
    """Its LaTeX class sets 30 papers, and then each with its key and solutions."""
    style = ["kpsewhich", "automultiplechoice.sty"]
    if not shutil.which("kpsewhich") or subprocess.run(style, capture_output=True).returncode:
        return _MISSING
    questions = "".join(AMC_QUESTION.replace("NUMBER", letter) for letter in "abcdefghij")
    for name, option in (("papers", "box"), ("keys", "box,indivanswers")):
        Path(folder, f"{name}.tex").write_text(
            rf"\documentclass[a4paper]{{article}}\usepackage[{option}]{{automultiplechoice}}"
            rf"\begin{{document}}{questions}"
            r"\onecopy{30}{\namefield{\fbox{Name: \hspace{5cm}}}\shufflegroup{all}\insertgroup{all}"
            r"\AMCcleardoublepage}\end{document}"
        )
    both = "pdflatex -halt-on-error papers && pdflatex -halt-on-error keys"
    return median(lambda: timed(["sh", "-c", both], folder))


JOBS = {
    **{
        f"peer {module}, {n:,} questions": partial(python_peer, module, n)
        for module in SCRIPTS
        for n in (1000, 3000)
    },
    "peer Auto Multiple Choice, 30 papers": auto_multiple_choice,
}
