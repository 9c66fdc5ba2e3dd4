format: 4
parser: covington
treebank: tr_boun.current
tagger: own
training_data:
  sentences: 17105
  words: 182561
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 73400320
  raw: 91226112
provenance:
  built_by: scripts/build-models --device torch-cpu turkish
treebanks:
  tr_boun.current:
    treebank: tr_boun
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 8480
      words: 107358
      licence: CC BY-SA 4.0
      credit: UD_Turkish-BOUN of UD 2.10/2.18, by Marşan, Büşra; Akkurt, Furkan; Türk, Utku; Atmaca, Furkan; Özateş,
        Şaziye Betül; Berk, Gözde; Bedir, Seyyit Talha; Köksal, Abdullatif; Öztürk Başaran, Balkız; Güngör, Tunga;
        Özgür, Arzucan
      parts:
      - dev
      - train
      sha256: 16307e87e31e276ea3c277f4cef39039abcdcfb0e69d6c905ffa12b6ffe5f9c8
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov
          et al. 2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: tr/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 803
        words: 7513
        weight: 1
        licence: CC BY
        sha256: 96d363fec77f385e4a9850fd37ea91826fd062f53707e6171785e11ea45da206
      - name: tr/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1184
        words: 20417
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 34a1515d73af24f0da3bcc2c56a6581e3c51dd03f3eaef507749976682eeab88
      - name: tr/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1966
        words: 39082
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ecb6c8bf8ca03418248d5fcae8d74662242ebdbd9954b622bbc7c69637c3e0d5
      - name: tr/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2282
        words: 37860
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 09879bbd8b6f8e784802ceda2da775997dc2d297cf21303bdfa61466a4148e65
      - name: tr/exams-questions
        credit: EXAMS, Hardalov et al. 2020
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2359
        words: 36192
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 5d54e00be9ede53887876534ccc9b2f86e78cc03c5ce0531c121b42230204d6f
      - name: tr/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4075
        words: 31439
        weight: 1
        licence: CC0 1.0
        sha256: a0d734a070941fc3115b7ea69503bcf18c32e085d275ca137cfc3a4d6bebc855
      - name: tr/exams-wikipedia
        credit: EXAMS, Hardalov et al. 2020; Wikipedia contributors
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4075
        words: 65529
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 8fe35803c874a20ae0c82e23d6e82cf9faeb42cebe665ff660b78b869a367c36
      - name: tr/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/tr_boun.current
          sha256: 78b909909a299943a7f7d7445e5fe6d70aad9e14e971a84c30e3f0b94fea70e0
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4075
        words: 24146
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 9f335f5d1c1b70d710373b146119e8163b1be2aa1bf98ea5596da61b6ff72590
    dev_scores:
      LAS: 70.9
      UAS: 78.52
      UPOS: 91.89
      words: 3007
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 91226112
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr_boun.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.04
          - 93.31
          contractions:
          - 49.32
          - 49.32
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 97.03
          - 96.83
          exceptions.json:
          - 98.88
          - 98.93
  tr_atis.current:
    treebank: tr_atis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4452
      words: 38023
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Atis of UD 2.16, by Köse, Mehmet; Yıldız, Olcay Taner
      parts:
      - dev
      - train
      sha256: 3efb214c76c5c9d70ca79bee7a6f269220db82094b804e42f20eb9380f1be7ff
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov
          et al. 2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 92.88
      UAS: 94.27
      UPOS: 97.34
      words: 3004
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 91226112
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr_atis.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 89.52
          - 97.1
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  tr_framenet.current:
    treebank: tr_framenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2183
      words: 15521
      licence: CC BY-SA 4.0
      credit: UD_Turkish-FrameNet of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kuyrukçu, Oğuzhan; Arıcan, Bilge Nas; Sanıyar, Ezgi; Kara, Neslihan; Özçelik, Merve
      parts:
      - dev
      - train
      sha256: b756ecef7b6bda6c0b105bc9e4ba7d2d10d3a97ab0e643903c3ab7bd3ba72d26
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov
          et al. 2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 81.65
      UAS: 93.1
      UPOS: 95.01
      words: 1782
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 91226112
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr_framenet.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.62
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  tr_kenet.current:
    treebank: tr_kenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1431
      words: 15474
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Kenet of UD 2.16, by Kuzgun, Aslı; Cesur, Neslihan; Yıldız, Olcay Taner; Kuyrukçu, Oğuzhan;
        Yenice, Arife Betül; Arıcan, Bilge Nas; Sanıyar, Ezgi
      parts:
      - dev
      sha256: f8faa0c86804d467cf7b79bf5ae1e0af2606445a63ad6099c83d4d9f5c48b72a
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov
          et al. 2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 74.87
      UAS: 88.52
      UPOS: 92.21
      words: 1759
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 91226112
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr_kenet.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 86.98
          - 95.51
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  tr_penn.current:
    treebank: tr_penn
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 559
      words: 6185
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Penn of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kara, Neslihan; Arıcan, Bilge Nas; Özçelik, Merve; Aslan, Deniz Baran
      parts:
      - dev
      sha256: 643ede331023448f1d33919de28113daa51c758eb2972f20657bcd147da24595
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; EXAMS, Hardalov et al. 2020; EXAMS, Hardalov
          et al. 2020; Wikipedia contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; Global African Storybook Project authors and translators (named in each story); NTREX-128,
          Federmann, Kocmi and Xin 2022 (Microsoft); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
    dev_scores:
      LAS: 77.64
      UAS: 87.48
      UPOS: 95.92
      words: 711
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 91226112
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on tr_penn.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 94.95
          - 94.95
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.72
          - 99.72
settings:
  preset: default
  epochs: 9
  kept_epoch: 9
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 16000
  max_words: 6000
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
  encoder.npz: 6864d6a7f3b5439378e41d4cf9f88d0c54cb466d716616e105c198c874fbeff0
  lexicon.json.xz: 5a023cbfd716fc505f34a03a1e4222a1f029cd2791302c48d4638d4046a12921
  perceptrons.npz: 4155d1bff990110e5d5e72147a5625ee8410b3bfeab079c000f77ba0999cf2a2
  refiner.npz: 3fc45aadb591c3f609af278f8d6b66b20f0841b5c371b34b13065b14179225c7
  seen.bin: 2f8e3d5c2536e7fb7d9054aa461382e629fd66b359f73a45655f8708b4af3d52
  tagger.npz: 70d0dc5832f8bb4d594f20e51b862f763c539b90350d1cb1b33cfdce551e18b2
  tr_atis.current.classes.npz: 580b9aab60ff7f53e604450931dcea3621f4f8ad20b51298dbe0b6280cc29648
  tr_atis.current.confidence.json: fedce9f714a587a6e20d74735bda52c053b5e9af4af31e593fd9b3cd45c87e9e
  tr_atis.current.dictionary.json.xz: 1a05c38a52b7ecd95fe1eab8c0d55bde9eec48f02731e55c105c1d16d08bbb0e
  tr_atis.current.exceptions.json: 6b3c74c487075e3a93fd5afc6cfa519e2446e3df9a3858c0d4566eda886235ee
  tr_atis.current.labels.json.xz: 4e767f69733103a358fe0bc334c8e8731d6c3758106f6efffd424d0c9dcbb367
  tr_atis.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  tr_atis.current.refiner.json.xz: 90971a7aa3fb0603752e9492aa64730fa5a9f93acde7b40b88d7de6ac6e48b43
  tr_atis.current.spacing.json: 86b2885f02f21a8b13ed2740928657a3c0a6a352765c1d61f689c241b66dd898
  tr_atis.current.tags.json.xz: 01445df8a32e751f0379ca0d0ea5994fafa28c9ea3b27567663c2ee70e0f09f7
  tr_atis.current.treebank.npz: 469d98dbd9b588dc33f630c0c483beed2ab7a2d2151464e8ddbc37f04fd201ad
  tr_atis.current.udpipe.model: 346f2f83fe5a445e24b50b215bfcb34cda971e39c972aa662d9cc3e467d3462c
  tr_boun.current.classes.npz: 1e6cbf4cbc209946f43bc4d1c6c32155718601207d8003863f3d976b0eece14e
  tr_boun.current.confidence.json: c2af9c56b2442b38295f9f033472bbbf741a4b4a5549c03e4b23c96c624e2638
  tr_boun.current.dictionary.json.xz: 235638b13f2d2c62044d344b6aff045d3bf60803728ecb39f7de51cfd6993764
  tr_boun.current.exceptions.json: ca966ba0e5af245a68d13523d2ff1013ac955c205416f1651af946ce3c7de7be
  tr_boun.current.labels.json.xz: 43aed3a66fe5fc90e512422acca660e95766c9577eb7a2aceeae2e0fd35f8f7b
  tr_boun.current.marks.json: d520cea442abe519d2a04654dbdc8754fb4a3870dff21cd488dd13550a8679c4
  tr_boun.current.refiner.json.xz: 105b51ab6ab441cbad5cb4558f313e661b0a2da41421a06d4e88fea2d111a846
  tr_boun.current.tags.json.xz: 518191497f6c072fb2868d9a7b1d791dca1ba425b2dad97dc8b4a0e86ef01298
  tr_boun.current.treebank.npz: 4235f618c2ef58857d7c099cdc6f9e92af1978ea853b832b2e5f14ce3469b4fe
  tr_boun.current.udpipe.model: e4d426cf2817ea93009996acc4f56cdacf931322cf8931e175c7b5be4f98dd10
  tr_framenet.current.classes.npz: 3e9421a02ae550fade3b4ef96b8b1246afc2829d994522e7458277c20888d0d3
  tr_framenet.current.confidence.json: 133b4e9ecaf5cbe3de82f137fbeb2012bbbd0698c2f49f138caeb8038ddff911
  tr_framenet.current.dictionary.json.xz: 0aee846f721c60332dd9d2e530178b287f65ecb94eb600d99c42dce0417606ae
  tr_framenet.current.exceptions.json: eec82f8fc4b2fa8963b0cbe66a8d9a83afc48dfac1370318e2f25a2480343e84
  tr_framenet.current.labels.json.xz: b732d4638a1ce6b28d896c648bb88eea395b20ab14cfe4d29b14fc1ca0d6f2fd
  tr_framenet.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  tr_framenet.current.refiner.json.xz: 15fb777d2dc636f80b1515275194aa41233aee885dbc6d9dc1190440d6717420
  tr_framenet.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  tr_framenet.current.tags.json.xz: 92d3c4c27a852bc643ccc026940e8466d40a5a4496fa952a151f8e46df2d7e2c
  tr_framenet.current.treebank.npz: da7302539063cc69a18b8f78169b1f846edd2f4c898cdb64f8c4986a0aa13d39
  tr_framenet.current.udpipe.model: de3145deb3a91a1913b7adeea978a7e781b09b3e57cb6eb46ea05a34e6718a79
  tr_kenet.current.classes.npz: f5cda5a1aab1988957b9c43641972ae0f2a885de0762ec221e2f76c1842df8b1
  tr_kenet.current.confidence.json: 00102e5709368a23089d80dde0949331eac83559efa3a7ab94399de56e65865d
  tr_kenet.current.dictionary.json.xz: c15f3f424a495358df654b2ceb88731c97cd7474a7e0214f1fadba12837545df
  tr_kenet.current.exceptions.json: 14954676a61d5bc4ed47729eab255365121e848b690c8395f08c706db49fb323
  tr_kenet.current.labels.json.xz: d2cd621e4889817f07bb296e8f2be744f119812da14708bddc7592035b9f58ae
  tr_kenet.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  tr_kenet.current.refiner.json.xz: 9a3f7e7b5e57228813954e4e0b8e34e6cf865c0eb9bac8f69f5e8d0a2d390274
  tr_kenet.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  tr_kenet.current.tags.json.xz: 4e8f14ef36c827f999aba9e183c828666483774877cd77257ba40778545b9f40
  tr_kenet.current.treebank.npz: bfb3f0fbd289cf52d9facb9d5a1b7e0263543c5f62280bff2eeaf521165f43ab
  tr_kenet.current.udpipe.model: d90d5471d0eb0e9e6272d899990a30ad20808a07d3f0d1143296fa576aca612c
  tr_penn.current.classes.npz: b8ccb7d7452b21b45ecaa1de196f589295f757459dee9762a3906cab51bdf35e
  tr_penn.current.confidence.json: 85bad5ecaaf7571fa2d4e5f1956dc73963760554bccd728b1b797148b8ed79ed
  tr_penn.current.dictionary.json.xz: 17392cafe8df1232cfc13b63d1f7cef98e9b3a13ce307bfb561e3f7a1d21ced4
  tr_penn.current.exceptions.json: fda028f8e5fc3b90018d5e27a2df594ebacdf391ba2c66a48df611392a359608
  tr_penn.current.labels.json.xz: eff170831f469eb6cb796303a7238d57ad3655b436b1db987d26620154c026a4
  tr_penn.current.marks.json: 2abdf818731c43a988ee8d09bdcfb689fde1a4ae50cca67f49ab3c7a3d98aca7
  tr_penn.current.spacing.json: 98a55b846036fd967fbd808d9de51521ed63b723453c815630656cc808271a89
  tr_penn.current.tags.json.xz: b210a8445fdbf402661da195e132cc319151eb6fcca982eba2f56fe95dcaa5f5
  tr_penn.current.treebank.npz: 559937a93babda4edfc22d46ef941fd67c1fcdd268872452a4297fd3add51e03
  tr_penn.current.udpipe.model: 77e87320fd347c154676d063856294357ed391dde484f5b13703934644146a2c
