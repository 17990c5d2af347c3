line plot: 꺾은선그래프.
point plot: 산점도.
bar plot: 막대그래프.
across: "가로축: {label}."
upwards: "세로축: {label}."
with diagonal: 대각선이 그려져 있습니다.
