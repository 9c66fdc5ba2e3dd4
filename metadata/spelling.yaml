# What does not change a word, by language. Models read one spelling; see docs/reference/text.md.
#   variants:  ways to write one character, the usual one first. Capitals follow the small letters.
#   where:     a regular expression that must match just after a variant, for it to count as one.
#   optional:  marks that a writer may leave out, and the precomposed letters that lose them.
#   letters:   a second alphabet, and each letter's spelling in the first.
#   wide:      the full-width characters that are the usual kind, and so are not made narrow.
#   dotless_i: the capital of ı is I, and that of i is İ.
# `xx` is for text whose language is not given.

- languages: [ru, uk, be, bg, mk, sr, xx]
  optional: "\u0301\u0300"  # stress
- languages: [ru]
  optional: "\u0300ѐѝ"
- languages: [he]
  # Cantillation, then vowel points, dagesh and the dots of shin and sin.
  optional: "\u0591\u0592\u0593\u0594\u0595\u0596\u0597\u0598\u0599\u059A\u059B\u059C\u059D\u059E\u059F\
    \u05A0\u05A1\u05A2\u05A3\u05A4\u05A5\u05A6\u05A7\u05A8\u05A9\u05AA\u05AB\u05AC\u05AD\u05AE\u05AF\
    \u05B0\u05B1\u05B2\u05B3\u05B4\u05B5\u05B6\u05B7\u05B8\u05B9\u05BA\u05BB\u05BC\u05BD\u05BF\
    \u05C1\u05C2\u05C4\u05C5\u05C7"
- languages: [ar, xx]
  # Vowels, nunation, shadda, sukun, the dagger alef and tatweel.
  optional: "\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0670\u0640"
- languages: [fa, ur]
  # U+064B and U+0670 belong to the usual spelling here, as in واقعاً.
  optional: "\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0640"
- languages: [la]
  optional: "\u0304\u0306āēīōūȳǣăĕĭŏŭ"  # macrons and breves
- languages: [grc]
  optional: "\u0304\u0306ᾱῑῡᾰῐῠ"

- languages: [ru, uk, be]
  variants: [[а, á], [е, é], [о, ó], [у, ý]]  # stress, typed with a Latin letter
  where: "(?<=[а-яА-Я].)|(?=[а-я])"
- languages: [fa, ur]
  variants: [[ی, ي, ى], [ک, ك]]
- languages: [fa]
  variants: [["ه\u0654", ۀ], [۰, ٠], [۱, ١], [۲, ٢], [۳, ٣], [۴, ٤], [۵, ٥], [۶, ٦], [۷, ٧], [۸, ٨], [۹, ٩]]
- languages: [ar]
  variants: [[ي, ی], [ك, ک], [ا, ٱ]]
- languages: [ro]
  variants: [[ș, ş], [ț, ţ]]
- languages: [tr, az]
  variants: [[ş, ș]]
  dotless_i: true
- languages: [la]
  variants: [[ae, æ], [oe, œ]]
- languages: [he]
  variants: [['"', ”, “], ["'", ’]]  # as a word processor types gershayim and geresh
  where: "(?<=[א-ת].)(?=[א-ת])"
- languages: [he]
  variants: [['"', ״], ["'", ׳], ["-", ־]]
- languages: [grc]
  variants: [[ρ’, ῤ], [ι’, ἰ]]  # NFC takes an elision's U+0313 for a breathing
  where: '(?:(?<=ῤ)|(?<=[δΔ]ἰ))(?!\w)'
- languages: [grc]
  variants: [[’, ᾽, ᾿, ʼ, "'", "\u0313"]]  # elision
  where: "(?<=[βγδζθικλμνξπρστφχψΒΓΔΖΘΙΚΛΜΝΞΠΡΣΤΦΧΨ].)"
- languages: [el]
  variants: [["'", ’, ᾽, ᾿, ʼ]]
  where: "(?<=[Ά-ώ].)"

- languages: [zh, lzh, yue, wuu, xx]
  wide: ，．？！：；（）～
  variants: [[",", ，], [".", ．], [":", ：]]  # but not inside a number
  where: '(?<=\d，)(?=\d{3}(?!\d))|(?<=\d[．：])(?=\d)'
- languages: [zh, yue, wuu]
  variants: [[，, ","], [？, "?"], [！, "!"], [：, ":"], [；, ";"], [（, "("], [）, ")"]]
  where: '(?<=[一-鿿].)|(?=[一-鿿])|(?<![^\t].)(?![^\t])'  # beside a Chinese letter, or a whole word

- languages: [sr]
  letters: {
    а: a, б: b, в: v, г: g, д: d, ђ: đ, е: e, ж: ž, з: z, и: i, ј: j, к: k, л: l, љ: lj, м: m,
    н: "n", њ: nj, о: o, п: p, р: r, с: s, т: t, ћ: ć, у: u, ф: f, х: h, ц: c, ч: č, џ: dž, ш: š}
