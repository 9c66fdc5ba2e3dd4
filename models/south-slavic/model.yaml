format: 4
parser: covington
treebank: hr_set.current
tagger: own
training_data:
  sentences: 6919
  words: 145504
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 74448896
  raw: 79691776
provenance:
  built_by: scripts/build-models --device torch-cpu south-slavic
treebanks:
  hr_set.current:
    treebank: hr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 815
      words: 19159
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.18, by Samardžić, Tanja; Miletić, Aleksandra; Ljubešić, Nikola; Agić, Željko;
        Zeman, Daniel
      parts:
      - dev
      sha256: 7e4d0dc33307fde8aa6005148d11c8f3f9e1ce16ed8d412bd59fbcaf58f4309d
      dictionary:
        name: ReLDI's lexicons
        licence: Apache-2.0
        credit: 'ReLDI''s lexicons (Apache-2.0): Nikola Ljubešić, Filip Klubička, Željko Agić and Ivo-Pavao Jazbec,
          through spacy-lookups-data'
      sources:
      - name: hr/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/hr_set.current
          sha256: 51212f46fe836f0af1217177343f47124f1aa711c9df9148fc8b627eb196eb54
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 991
        words: 19105
        weight: 1
        licence: CC BY-SA 4.0
        sha256: a64da6c76b74544163e3bb657655fcf5f27bbb158de5e08ddf44ed9e9c48c951
      - name: hr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/hr_set.current
          sha256: 51212f46fe836f0af1217177343f47124f1aa711c9df9148fc8b627eb196eb54
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1295
        words: 9994
        weight: 1
        licence: CC0 1.0
        sha256: 05548c2a9cd400c1a6327ef82efc47c6d4a43a8d7572137e5fc208bb56eb8b55
      - name: hr/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/hr_set.current
          sha256: 51212f46fe836f0af1217177343f47124f1aa711c9df9148fc8b627eb196eb54
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1733
        words: 39364
        weight: 1
        licence: CC BY-SA 4.0
        sha256: e7872034c4bb4fb8d33c2382c7e4a6edf0cc56a25776d474b1e0665d00822d19
      - name: hr/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/hr_set.current
          sha256: 51212f46fe836f0af1217177343f47124f1aa711c9df9148fc8b627eb196eb54
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2805
        words: 38268
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2aca010442b1f178c5e99299d103b1e403b09b944f81b6756e933f74fe5f58b9
      - name: hr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/hr_set.current
          sha256: 51212f46fe836f0af1217177343f47124f1aa711c9df9148fc8b627eb196eb54
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2821
        words: 18935
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 28275097766dafe40e6ea6206aa0fa62189ffc69eff62f823baabcbd976f9312
      - name: hr/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/hr_set.current
          sha256: 51212f46fe836f0af1217177343f47124f1aa711c9df9148fc8b627eb196eb54
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 10954
        words: 209032
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5972e6d12d0fe0832a737795f24fd060133fd93ddf3fdcd7ea6e6a23248cce35
    dev_scores:
      LAS: 82.67
      UAS: 87.03
      UPOS: 96.72
      words: 2135
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hr_set.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 95.65
          - 95.65
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.79
          - 99.79
  hr:
    treebank: hr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 530
      words: 12942
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
      parts:
      - dev
      sha256: 42d1eb033d162904f91e800f22f45720b168dbc70ff90119992b78776d542c13
      dictionary:
        name: ReLDI's lexicons
        licence: Apache-2.0
        credit: 'ReLDI''s lexicons (Apache-2.0): Nikola Ljubešić, Filip Klubička, Željko Agić and Ivo-Pavao Jazbec,
          through spacy-lookups-data'
      sources:
      - name: hr/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/hr
          sha256: 9e448da455c564616e15adc4f8e00692174e3d931c029b24952a0433300a4b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 137
        words: 2320
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5095edadc1b9784095c41b2cd7166c50782e86057cd27eb0d50e8b147ade5e56
      - name: hr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/hr
          sha256: 9e448da455c564616e15adc4f8e00692174e3d931c029b24952a0433300a4b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 179
        words: 1407
        weight: 1
        licence: CC0 1.0
        sha256: 47585266d6d2388f464f2ee9334080cd6d52debbd6283561764b9efde8111123
      - name: hr/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/hr
          sha256: 9e448da455c564616e15adc4f8e00692174e3d931c029b24952a0433300a4b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 240
        words: 5276
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 40ceb5ee25ad5f4d28af9b90e7eac06870347fb1f13f76f48da5b2c97f09f431
      - name: hr/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/hr
          sha256: 9e448da455c564616e15adc4f8e00692174e3d931c029b24952a0433300a4b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 387
        words: 5367
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 8d809461de618f6e23834177ae8d6ed90d1907b2ead9000bb827edf0eb9d5aa7
      - name: hr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/hr
          sha256: 9e448da455c564616e15adc4f8e00692174e3d931c029b24952a0433300a4b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 390
        words: 2666
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 3d77fc775cdc55cf876174f1cd0f192796c395e68c511919143f2b7e69b27c53
      - name: hr/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/hr
          sha256: 9e448da455c564616e15adc4f8e00692174e3d931c029b24952a0433300a4b23
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1512
        words: 28600
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f5e405be8e2f3f119f19e3effad24d9e938148721bdc647534c90fed628d41ee
    dev_scores:
      LAS: 85.24
      UAS: 89.54
      UPOS: 96.51
      words: 1463
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hr with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.36
          - 98.36
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  sr_set.current:
    treebank: sr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 3323
      words: 74264
      licence: CC BY-SA 4.0
      credit: UD_Serbian-SET of UD copy of 2020-21/2.17, by Samardžić, Tanja; Ljubešić, Nikola
      parts:
      - dev
      - train
      sha256: 2304791b40b3024165075a8e1fce1a98557b09213a67eebb33daa31184601164
      dictionary:
        name: ReLDI's lexicons
        licence: Apache-2.0
        credit: 'ReLDI''s lexicons (Apache-2.0): Nikola Ljubešić, Filip Klubička, Željko Agić and Ivo-Pavao Jazbec,
          through spacy-lookups-data'
    dev_scores:
      LAS: 89.41
      UAS: 93.04
      UPOS: 97.94
      words: 3003
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sr_set.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.1
          - 98.48
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.85
          - 99.85
  sl_ssj.current:
    treebank: sl_ssj
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1010
      words: 22547
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
      parts:
      - dev
      sha256: 9f4205a4d7d1ccb493575cc9994528c912084c297d6304e196f08553c5c2ddb9
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-slv, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022
          (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
      sources:
      - name: sl/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/sl_ssj.current
          sha256: e3a2980f15bb2d7436c6aad36ca16f44677c42f8351951f7421cb878153123a2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1135
        words: 23292
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ff4c75d2e76ce4bc69f499e1b712232031ce9f18fee9a1b15bbee6b59c1bfcab
      - name: sl/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/sl_ssj.current
          sha256: e3a2980f15bb2d7436c6aad36ca16f44677c42f8351951f7421cb878153123a2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1974
        words: 46268
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 3b0019c604befa79f8593338fefed861bda110a2490c150b6622df1397d3d6b8
      - name: sl/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/sl_ssj.current
          sha256: e3a2980f15bb2d7436c6aad36ca16f44677c42f8351951f7421cb878153123a2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2952
        words: 43528
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 7bb502b5310ae3ff8f2ae1e9461ae1480f83a8b48e29897ac97b9a9f5a287be8
      - name: sl/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/sl_ssj.current
          sha256: e3a2980f15bb2d7436c6aad36ca16f44677c42f8351951f7421cb878153123a2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3687
        words: 26836
        weight: 1
        licence: CC0 1.0
        sha256: 02a6d4b4108444e213c97957cd99882df084e6a758d0fb42d3bbaf2198362de6
      - name: sl/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/sl_ssj.current
          sha256: e3a2980f15bb2d7436c6aad36ca16f44677c42f8351951f7421cb878153123a2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4165
        words: 25809
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 8a9e83924301fd4c04b71db906748538cec1df5e2ea1c4f7de78d1abb4fc3c6a
      - name: sl/eltec
        credit: ELTeC-slv, COST Action Distant Reading (CA16204)
        teacher:
          model: best/sl_ssj.current
          sha256: e3a2980f15bb2d7436c6aad36ca16f44677c42f8351951f7421cb878153123a2
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 8804
        words: 168073
        weight: 1
        licence: public domain
        sha256: cd086bc72b23b427f937d93c24848a49f7f3b9f6a9b3410a00a23bd404babeda
    dev_scores:
      LAS: 90.01
      UAS: 92.0
      UPOS: 97.18
      words: 2663
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sl_ssj.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.88
          - 98.88
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.1
          - 99.1
  sl_sst.current:
    treebank: sl_sst
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1241
      words: 16592
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SST of UD 2.13/2.18, by Dobrovoljc, Kaja; Nivre, Joakim
      parts:
      - dev
      - train
      sha256: 6d8f969ec27a7c8dcd8e186e54ddcb495e0ccb75ec958e9feaa4dd60c14c0b2c
      dictionary:
        name: ablaut and attested words
        licence: CC BY-SA 4.0
        credit: 'ablaut (MIT): copyright 2026 v4nn4. attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from
          Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available
          SUBTLEX lists of Marc Brysbaert and others, and more; Mozilla Common Voice contributors; ELTeC-slv, COST
          Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; GNOME Documentation Project and its translators; NTREX-128, Federmann, Kocmi and Xin 2022
          (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020'
    dev_scores:
      LAS: 73.37
      UAS: 77.07
      UPOS: 96.93
      words: 2050
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 79691776
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sl_sst.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.93
          - 97.53
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 8
  kept_epoch: 8
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 26000
  max_words: 10000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1200
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 4
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 112
  dropout: 0.12
  tagger_units: 128
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 80
  label_units: 112
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 8
  balance: 0.25
seed: 1
files:
  encoder.npz: aa20d019b73a77d545a6759fd03739e7ee399d8f25fe74be78c4a3c1d9bc2a32
  hr.classes.npz: 5e1e061123ea4b5b0812e46e677803b08ee7063f037f5b5e9205d0a0d529e200
  hr.confidence.json: ae82629addf3701c5fd908afae242223486344f8d9258225366e207c41b13de3
  hr.dictionary.json.xz: f2655e106dfa8b1af9453cb9db62ffc1de83264f1d5a1d46c6366625e4d2b6ea
  hr.exceptions.json: 428ce37dd9c1eca5523747ab40ededa4d50e72f2286b1ce776188d71e18cdee3
  hr.labels.json.xz: f5feee80301c1fce1e6dc8df354421507c2064db28d9941b7500fbdcab42867b
  hr.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hr.tags.json.xz: a9ab02468341642651d93c3e6a04c1fe308d01eb082847f134eba5931b79fd27
  hr.treebank.npz: ec10757c6eef336e23d8cb9d53f94377e8a4e6d6e1ada83b45970b13f67a5824
  hr.udpipe.model: e70255788b6fdb47497e7119ed0ef5e95a8c9580b8811094520648fde83a8e90
  hr_set.current.classes.npz: fc65f43fd9bcc61ac93574aed476258d5ea47db990f2b037ddcb0390463da9cc
  hr_set.current.confidence.json: 36069ab7713771e06835e142584e46e7ee63a395a8350d60c866225da33e8caa
  hr_set.current.dictionary.json.xz: 288b36d7391c46e85ffa01f4fc6ee992ece8ab4faac57e2d4f53d340c827f8b6
  hr_set.current.exceptions.json: 6e38d3887f560e3586437513dff8458d0d0ac974829712e92d2c1e2d0236d168
  hr_set.current.labels.json.xz: 231f9ba2528dbb75c19fe4f07e3f344040667dee390afa1d80d8435404c71b39
  hr_set.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  hr_set.current.tags.json.xz: 21e1550c0d4614faec0bbcb333c5c83ef4b3b87103946a48c7ac500fd3ac8c92
  hr_set.current.treebank.npz: 014d8a48cfc32967eadf1d81b1e2a5e41140cfe9ff785ea2b8db18e29c23ae6a
  hr_set.current.udpipe.model: 54260b6f0d8c2259c17f6356ce0e15ae69b6303e56ad15ec97685bdf9c9e4dd1
  lexicon.json.xz: 1f0e6e89aba56c76e6b7ef90cc1c3ad41bb124a3e2fe74e7a8290f3f38577609
  perceptrons.npz: fd2a1a5cd810b94ceed9e349f1680e28612b0bec7f2dca5291d0c660b8527b76
  refiner.npz: b933fc89e166c3a0f3c2f0c579e7c6e489c07fccaa92c9709c45046adbbd517c
  seen.bin: c8bc1fa62aae18a9d242c188bfcbb5434d9e68e33b42dd09dae50bdfb4d4d420
  sl_ssj.current.classes.npz: e1cb53d000b1e2347a4bc031e5c2fde4760f0b9be19a0ae2415724301c2295ef
  sl_ssj.current.confidence.json: 8c1822a45b2c4ce4929baf4387ab7f306fbe24de9c2e7b98ce36a043477ca922
  sl_ssj.current.dictionary.json.xz: a63848304f508291cfaa2f958ba444b5a9230ec78527a6c2b55db1aa137db7b2
  sl_ssj.current.exceptions.json: 29d5d95006823ecd01a74c0b8d30fd119678387e94f5362cc5c1a6263945ad14
  sl_ssj.current.labels.json.xz: a735f7bfe9e2c7628c97f1e7cd2f38f389a61fcb0366c1da7e25ac7dc69e323a
  sl_ssj.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sl_ssj.current.tags.json.xz: 439866c443ba0308234c8bd51eead056bdce8655727afd9e7499f287d87f05b2
  sl_ssj.current.treebank.npz: 6fedb057e262ae88a648f703b95137f902dcf58c0ea179f1c171cb8825ade54b
  sl_ssj.current.udpipe.model: 6a15f6560a911f1fecdd3839c90da7233f2b88739b7a1bfb559a2c2413d3e881
  sl_sst.current.classes.npz: 878eb14f1804dc132fa75a6e99634323e47edd71a773c4c5db7ff501d066f47c
  sl_sst.current.confidence.json: 9c834638289492b380cc7c4e3be30122c16d101f65d8bb320b07d2a73b485bef
  sl_sst.current.dictionary.json.xz: c5a2f96587c4e6a2cd015e83791c5fae4b24e82aed96963c1792480ea9cd81c5
  sl_sst.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sl_sst.current.labels.json.xz: 899cad417a329c913847bd34ebc9d0f9a81c2c82d6f226de18e81767dee67bf3
  sl_sst.current.marks.json: 133734bc9ac778b6092cf46e7bc7c300928b668d6d2233440e0dd3f275267b91
  sl_sst.current.refiner.json.xz: 9e3c2afafd1ed2f16a213abb2c180065486112cf1177554cd8b51cd914703a38
  sl_sst.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  sl_sst.current.tags.json.xz: 69a0de4cf7ef89b384b0e55cf822aab0b9564e77e8c15839ce33609fa336e51d
  sl_sst.current.treebank.npz: 775943b810f40cc5e6d5352437045289927211edf80e16bfaacf6aced9ce7951
  sl_sst.current.udpipe.model: fa6d23fa5acc42e74c2191566a5c571b04a6ff51fdd510084b40ed30aa5dccc1
  sr_set.current.classes.npz: 8b4987b6d78a94c49bdd5ef6e3946824290008f581017e17146811104df47800
  sr_set.current.confidence.json: e33b1c41c4a8ba27d9aa9452aca2711c33da2db2b81d111de64ab7265d7e23d3
  sr_set.current.dictionary.json.xz: 8dec9340ce9e9d33764382a4568d864892d7164647d2f6465310ca49cf6894b1
  sr_set.current.exceptions.json: 6bc7b3203fb1569fbf6ef853b536d0f34f2310960b01e0cecf84e6312fee3235
  sr_set.current.labels.json.xz: 6a38728299b55b0c9cb4b14b980dc62a801613c440b799b8d4508c24a01d87c6
  sr_set.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sr_set.current.refiner.json.xz: 2af24982a0e7d9fc2f816b01553ad0d70f5b0ebb71a0f7cb22ab31d599938d2c
  sr_set.current.tags.json.xz: 138a4c4d2c9fbf457dfaaf9e53c2894b8dd8a0be0fee4adf513471fe8fedeff2
  sr_set.current.treebank.npz: 56c3214cb5a4de3c1ea2d460fc7a276e1e26efaa65f2edbc2b18971e4f8f9c20
  sr_set.current.udpipe.model: bcc51c7f19c80a3cbdfb2275b6a11a7f4dbe24d2f51ae9fe63a235ce6054b473
  tagger.npz: 74a85ee03cca977f86fc3daaf690b6f99639474f3075bcfcebac6b9735d81fac
