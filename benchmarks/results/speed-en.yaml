udbox: 0.3.0
cpu: AMD EPYC
rounds: 5
words: 204585
raw:
  udbox en: {words_a_second: 34200, peak_mib: 91, LAS: 84.54, start_seconds: 0.32}
  UDPipe: {words_a_second: 4140, peak_mib: 71, LAS: 56.07, start_seconds: 0.44}
  spaCy: {words_a_second: 13000, peak_mib: 173, LAS: null, start_seconds: 1.01}
