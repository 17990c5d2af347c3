line plot: Line plot.
point plot: Plot of points.
bar plot: Bar chart.
across: "Horizontal axis: {label}."
upwards: "Vertical axis: {label}."
with diagonal: The diagonal is drawn.
