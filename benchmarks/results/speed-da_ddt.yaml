udbox: 0.3.0
cpu: AMD EPYC
rounds: 5
words: 234558
raw:
  udbox da_ddt: {words_a_second: 30700, peak_mib: 88, LAS: 80.77, start_seconds: 0.33}
  UDPipe: {words_a_second: 5540, peak_mib: 67, LAS: 51.43, start_seconds: 0.37}
  spaCy: {words_a_second: 11500, peak_mib: 355, LAS: 74.01, start_seconds: 1.9}
