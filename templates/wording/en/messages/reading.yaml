foreign questions: Questions without a fairquiz question ID are not marked. The report has {n}.
unused columns: 'These columns name no one part of the quiz, and do not count: {names}.'
