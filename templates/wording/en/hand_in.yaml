# The worksheet and the offline drill, as pages that save a file to hand in.
hand in: Hand in
how to hand in: When you are done, save your answers as a file, and upload it where your teacher says. This page sends nothing.
save answers: Save the file to hand in
answers kept: What you type stays in this browser. To hand it in, use the button at the end.
answers not kept: This browser is not keeping what you type, so it will be gone when you leave or reload. Save the file at the end first.
no script: Without JavaScript, what you type here is not kept or saved. Print the page, or copy out your answers.
file saved: Look for {file} among your downloads, and upload it.
left blank: 'It has no answer to: {parts}.'
changed since: You have changed something since you saved the file. Save it again.
who are you: Give your name and ID first.
nothing answered: Answer a question first.
too long: Nothing was saved, because this box has more than {limit} characters.
clear answers: Clear this page
really clear: Clear all that you typed on this page?
hand in practice: Hand in your practice
how to hand in practice: If your teacher asks for it, save this file and upload it. It has your name, your ID, and how many questions you tried and got right without hints.
save practice: Save the practice record
