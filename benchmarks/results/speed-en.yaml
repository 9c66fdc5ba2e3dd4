udbox: 0.2.0
cpu: AMD EPYC (Zen 5)
rounds: 1
words: 204585
raw:
  udbox en: {words_a_second: 40700, peak_mib: 86, start_seconds: 0.41}
  UDPipe: {words_a_second: 1800, peak_mib: 91, start_seconds: 1.13}
  spaCy: {words_a_second: 10000, peak_mib: 173, start_seconds: 1.36}
