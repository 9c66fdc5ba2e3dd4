udbox: 0.3.0
cpu: AMD EPYC
rounds: 5
words: 234559
raw:
  udbox da_ddt: {words_a_second: 32500, peak_mib: 87, LAS: 80.77, start_seconds: 0.36}
  UDPipe: {words_a_second: 5850, peak_mib: 67, LAS: 51.43, start_seconds: 0.42}
  spaCy: {words_a_second: 11900, peak_mib: 355, LAS: 74.01, start_seconds: 2.08}
