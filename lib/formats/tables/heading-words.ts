/**
 * Words that head a column, in the languages that quizzes are most often shared in. Accents and
 * case do not count, `_` is a space, and `*` stands for any ending.
 */
export const HEADING_WORDS = {
  question: `question questions ques qn q prompt term front stem clue spørsmål* spørgsmål* spm
    oppgave* frage* fråga frågor pergunta* questão questões enunciado pregunta* énoncé domanda
    domande vraag vragen kysymys pytanie pytania otázka kérdés întrebare* pitanje soru soal
    pertanyaan soalan câu_hỏi cauhoi вопрос* питання запитання въпрос ερώτηση سؤال السؤال سوال
    שאלה प्रश्न প্রশ্ন คำถาม 问题 問題 题目 題目 题干 題幹 質問 문제 질문`,
  answer: `answer answers ans response definition back svar* antwort* resposta* respuesta* réponse*
    risposta risposte antwoord* vastaus odpowiedź odp odpověď válasz răspuns* odgovor cevap yanıt
    jawaban jawapan đáp_án trả_lời ответ* відповідь отговор απάντηση جواب الجواب إجابة الإجابة
    پاسخ תשובה उत्तर উত্তর คำตอบ 答案 解答 回答 答え 답`,
  right: `correct correcta correcto correcte correctas right key solution fasit facit riktig* rett
    rätt rigtig* richtig* korrekt* lösung løsning correta correto certa gabarito solución bonne
    corretta esatta giusta juist* goed* oikea poprawn* prawidłow* správn* helyes corect* točan
    doğru benar kunci đúng правильн* верн* σωστή صحيح* الصحيح* נכונה सही সঠিক เฉลย 正确 正確 正解
    正答 정답`,
  wrong: `wrong* incorrect* distract* distrakt* distrator* distratt* false_answer false_answers fake decoy* feil* gal galt gale falsch* errad* incorret*
    fausse* mauvaise* fel forkert* sbagliat* errat* fout* väärä błędn* niepoprawn* špatn* yanlış
    salah неправильн* неверн* خاطئ* 错误 錯誤 不正解 誤答 오답`,
  option: `option* opt op choice* alternativ* svaralternativ* valg variant* opção opções opción
    opciones opzione optie keuze choix proposition* auswahl vaihtoehto opcja možnost seçenek şık
    pilihan opsi lựa_chọn phương_án вариант* варіант* επιλογή خيار الخيار گزینه विकल्प ตัวเลือก
    选项 選項 選択肢 보기 선택지`,
  keywords: `keyword* key_word* nøkkelord stikkord accept* godta* synonym* aliases
    alternative_answer alternate_answer alternative_answers alternate_answers alternative_svar`,
  note: `note notes explanation* explain feedback rationale comment comments commentaire merknad*
    notat* forklaring* förklaring kommentar* erklärung explica* justifica* comentario* spiegazione
    uitleg toelichting selitys wyjaśnienie vysvětl* poznámk* magyarázat açıklama pembahasan penjelasan giải_thích объяснение
    пояснение пояснення شرح 解析 解释 解釋 解説 說明 해설`,
  kind: `type qtype typ tipo tipe jenis loại тип oppgavetype spørsmålstype fragetyp fragentyp 题型
    題型 类型 類型 유형`,
  picture: `image images img imageurl picture photo bilde bild imagen imagem immagine afbeelding
    gambar картинка изображение 图片 圖片 画像`,
  number: `# id no nr num number nummer número index idx stt номер 序号 序號 编号 編號 题号 題號 番号 번호`,
  other: `time timer tid seconds count category topic subject level difficulty points marks score
    hint url audio video kategori* categor* tema thème emne nivå nivel niveau`,
};

/** These are common in questions too, so they count only as the whole heading. */
export const WHOLE_HEADINGS = {
  title: "title tittel titel titre título text tekst texte texto content statement",
  markAs: "mark_as markas",
  showChoices: "show_choices vis_alternativer",
  marks: `mark marks point points pts max_mark max_marks max_points marks_available poeng maks_poeng
    makspoeng antall_poeng`,
  question: "word words ord begrep begriff mot palabra palavra country",
  answer:
    "meaning translation true_false true_or_false t_f sant_usant betydning oversettelse definisjon übersetzung capital",
  language: `english engelsk englisch anglais inglés norwegian norsk bokmål nynorsk german tysk
    deutsch french fransk français spanish spansk español italian italiano portuguese português
    swedish svenska danish dansk dutch nederlands polish polski russian русский latin japanese
    chinese korean arabic`,
};
