base rate: a base rate
range: give the lowest and the highest base rate, such as [0.05, 0.4].
no rates: this must give a number or a list of numbers, but gives {value}
no cells: this must give a cell or a list of cells, but gives {value}
