udbox: 0.3.0
cpu: AMD EPYC
rounds: 5
words: 204585
raw:
  udbox en: {words_a_second: 31600, peak_mib: 93, LAS: 84.54, start_seconds: 0.33}
  UDPipe: {words_a_second: 3790, peak_mib: 70, LAS: 56.07, start_seconds: 0.45}
  spaCy: {words_a_second: 12900, peak_mib: 174, LAS: null, start_seconds: 1.09}
