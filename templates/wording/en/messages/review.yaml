cannot take back: That screen cannot be taken back, because the log has changed. Correct its boxes under “Settled by you”.
