damaged practice: 'This file is damaged ({error}). Delete it, and mark the practice records again.'
