# The words by which a class list is read. To teach Dicepress another word or language, add it here.
# Capitals, accents and punctuation do not count. A * stands for any ending, except in a header.
# The lists that are not English are model-translated.

# --- Headers. Where two columns fit a field, the one under its first key wins.

given:
  en: first, first name, first names, given, given name, given names, forename, forenames,
    christian name, fname
  es: nombre de pila, primer nombre
  fr: prénom, prénoms, premier prénom
  de: Vorname, Vornamen
family:
  en: last, last name, last names, family, family name, family names, surname, surnames, lname,
    first surname, surname 1, last name 1
  es: apellido, apellidos, primer apellido, apellido paterno, apellido 1
  fr: nom de famille
  de: Nachname, Familienname, Zuname
second_family:
  en: second surname, second last name, surname 2, last name 2
  es: segundo apellido, apellido materno, apellido 2
# Beside a column of surnames this holds given names, and the other way round.
name:
  en: name, names, full name
  es: nombre, nombres, nombre completo
  fr: nom, noms, nom complet
  de: Namen, vollständiger Name
other_name:
  en: display name, sortable name
preferred:
  en: nickname, known as, goes by
  es: apodo
  fr: surnom
  de: Rufname, Spitzname
best_id:
  en: sourcedId
bare_id:
  en: id
id:
  en: id, id number, UPN, ULN, UID, SSID, SASID, LASID, admission number, admission no,
    adno, local id, state id, unique id, perm id, person id, org defined id, roll number, roll no,
    candidate number, registration number
  es: matrícula, número de matrícula, DNI, CURP, expediente
  fr: identifiant, identifiant unique, matricule
  de: Kennung, Matrikelnummer
other_id:
  en: user id, SIS id, SIS user id, username, login, login id
  es: usuario, nombre de usuario
  fr: nom d'utilisateur
  de: Benutzername
# These are IDs only beside a word for a pupil, as in "Student No".
number:
  en: number, no, num, code
  es: número, código
  fr: numéro, n
  de: Nummer, Nr
email:
  en: email, email address, mail
  es: correo, correo electrónico, dirección de correo, dirección de correo electrónico
  fr: courriel, adresse e-mail, adresse de courriel
  de: E-Mail-Adresse
role:
  en: role, roles, user type, user role, role name, enrollment type, person type, account type
  es: rol, perfil
  fr: profil, fonction
  de: Rolle
status:
  en: status, enroll status, enrol status, enrollment status, enrolment status, enrollment state
  es: estado, situación
  fr: statut, état
active:
  en: active, is active, enrolled, on roll
  es: activo
  fr: actif
  de: aktiv
left_on:
  en: withdrawn, left, leaver, leaving date, date of leaving, date left, withdrawal date
  es: fecha de baja
  fr: date de sortie
  de: Austrittsdatum, Abgangsdatum
attendance:
  en: attendance
  es: asistencia
  fr: présence
  de: Anwesenheit
age:
  en: age, age in years, age years
  es: edad
  de: Alter
print_name:
  en: print name, printed name, name to print
  es: nombre para imprimir, nombre de impresión
  fr: nom à imprimer, nom d’impression
  de: Druckname
away:
  en: away, away today
apart:
  en: keep apart, apart, apart from, keep apart from
together:
  en: keep together, together, together with, keep together with
print_size:
  en: print size
  es: tamaño de impresión
  fr: taille d’impression
  de: Druckgröße
print_language:
  en: print language
  es: idioma de impresión, lengua de impresión
  fr: langue d’impression
  de: Drucksprache
class:
  en: class, classes, class name, section, sections, section name
  es: clase, sección
  fr: classe, division
  de: Klasse
other_class:
  en: homeroom, form, period, reg, reg group, registration group, tutor group, form group
team:
  en: team, table
  es: equipo, mesa
  fr: équipe, îlot
  de: Tisch, Mannschaft
group:
  en: group
  es: grupo
  fr: groupe
  de: Gruppe
# The same words, where they may end a heading: "Red table". Luis Mesa is a child.
team_last:
  en: team, table, group
# A column that is headed so, and is not read, may say who has left.
status_like:
  en: status, active, inactive, enrol*, enabled, disabled, availab*, suspended, archived, deleted,
    withdr*
  es: estado, activo, matriculado
  fr: statut, actif, inscrit
  de: aktiv, gesperrt
# A column with one of these in its header holds no part of the pupil's own name.
other_names:
  en: middle, user, login, file, sibling, doctor, emergency, house
# Columns that are never read. They only show that a row is a header.
unread:
  en: grade, grade level, year, year group, score, note, notes, comment, comments, gender, sex,
    DOB, date of birth, birthday, phone, address, timestamp, date, allergy, allergies
  es: sexo, curso, nota, teléfono, fecha de nacimiento
  fr: sexe, date de naissance, téléphone
  de: Geschlecht, Geburtsdatum, Telefon, Bemerkung

# --- Words that stand around those in a header.

pupil:
  en: student, students, pupil, pupils, child, childs, children, kid, kids, learner, learners, camper,
    campers, player, players, participant, participants
  es: alumno, alumna, alumnos, alumnas, alumno/a, alumnado, estudiante, estudiantes
  fr: élève, élèves, étudiant, étudiants, enfant
  de: Schüler, Schülers, Schülerin, Schülerinnen, Kind, Kindes, Kinder
preferring:
  en: preferred, pref, chosen
  es: preferido
  fr: usuel, d'usage, préféré
  de: bevorzugter
legal:
  en: legal, official
  es: oficial
filler:
  en: what is, whats, please, enter, type, write, your, the, of, and
  es: cuál es, tu, de, del, y
  fr: quel est, ton, votre, l, et
  de: wie ist, wie lautet, dein, des, und

# --- People who are not pupils.

adult:
  en: teacher*, instructor*, professor*, lecturer*, educator*, staff, faculty, admin*, aide, aides, TA,
    TAs, LSA, paraprofessional*, paraeducator*, proctor, principal, headteacher, substitute, parent,
    parents, guardian*, carer*, caregiver*, mother, father, relative, counsel*, nurse,
    therapist, organizer, organiser, owner, trainer, grader, adult, adults, employee*, contact*
  es: profesor*, maestro*, maestra*, docente*, padre, padres, madre, director*, tutor legal
  fr: enseignant*, professeur*, directeur, directrice, responsable légal, père, mère, AESH
  de: Lehr*, Klassenlehr*, Eltern*, Erzieh*, Schulleit*, Mutter, Vater
# An adult in a school's records, but in a classroom these can be a child's job.
adult_or_child:
  en: observer*, coach*, tutor*, assistant*, designer*, volunteer*, facilitator*, manager*, mentor*,
    librarian*
  es: observador*, asistente*
  fr: observateur*, tuteur*, responsable*
classroom_job:
  en: teachers helper, teacher s helper, teacher helper, peer tutor, peer mentor, peer coach, helper,
    monitor, captain, leader, prefect, scorekeeper, scorer, recorder, reporter, timekeeper, roller
  es: ayudante, delegado, delegada
  fr: délégué, déléguée
  de: Klassensprecher*
# What systems call a pupil, besides the words under `pupil`.
pupil_role:
  en: attendee, member, presenter
adult_title:
  en: Mr, Mrs, Ms, Miss, Mx, Dr, Prof, Coach
  es: Sr, Sra, Srta, Señor, Señora, Señorita, Profe
  fr: Mme, Mlle, Monsieur, Madame
  de: Herr, Frau
leaver:
  en: tobedeleted, delet*, inactive, not active, withdr*, left, leaver*, dropped, transferred, graduat*,
    exited, archiv*, former, unenrol*, not enrolled, off roll, alumni, alumnus, moved
  es: baja, bajas, inactivo, inactiva, retirado, retirada
  fr: sorti, sortie, sortis, radié, radiée, inactif
  de: inaktiv, abgemeldet, ausgetreten, ausgeschult
not_a_leaver:
  en: transferred in, moved in
negative:
  en: "no, n, false, 0"
  fr: non, faux
  de: nein, falsch
positive:
  en: "yes, y, x, true, 1, away"
  es: sí
  fr: oui, vrai
  de: ja, wahr
usual:
  en: usual, normal, standard, regular, default
  es: estándar
  fr: normale
absent:
  en: absent, absentees, away
  es: ausente, ausentes
  fr: absente, absents
  de: abwesend, fehlt
test_account:
  en: test student, demo student, sample student, example student, test pupil, demo pupil, test user,
    demo user, sample user, test account, student view, student test, student demo, preview student,
    preview user, student preview
  es: estudiante de prueba, alumno de prueba
  fr: élève test, étudiant test
  de: Testschüler, Teststudent, Test Schüler

# --- Rows of a report.

points_row:
  en: points, max points, maximum points, points possible, out of, due date, muted, date, weight
  es: puntos, puntos posibles, fecha
  fr: barème, coefficient
  de: Punkte, Datum
# The headers of a leaderboard.
game:
  en: game, games, g
  es: partida, juego
  fr: partie, jeu
  de: Spiel
race:
  en: race, heat
  es: carrera
  fr: course
lane:
  en: lane, horse, winning lane
  es: carril, caballo
  fr: couloir, cheval
wins:
  en: wins, won, count, tally, frequency, total, races, races won
  es: victorias, frecuencia
  fr: victoires, effectif
round:
  en: round, rounds, hole, r
  es: ronda, hoyo
  fr: manche, tour
  de: Runde
game_total:
  en: total, totals, score, scores, total score, game total, result, results, points, pts,
    final score
  es: puntos, puntuación, resultado
  fr: résultat
  de: Punkte, Ergebnis
fair_points:
  en: fair points, fair point, fair score, fair
  es: puntos justos
  fr: points de classement, points équitables
beside_totals:
  en: all games, sum, overall, grand total, place, position, rank, mean, average, best, date
  es: puesto, media, suma
  fr: rang, moyenne, somme
  de: Platz, Summe, Durchschnitt
die:
  en: die, dice
  es: dado
  fr: dé
  de: Würfel
mean:
  en: mean, average
  es: media, promedio
  fr: moyenne
  de: Durchschnitt
summary_row:
  en: total, totals, grand total, class total, total students, total pupils, average, averages,
    class average, overall average, mean, median, count, highest, lowest, minimum, maximum, range,
    end of report
  es: promedio
  fr: moyenne, moyenne de la classe, effectif
  de: Summe, gesamt, Anzahl, Durchschnitt
# Before a number or a colon, these make a line of a report: "Page 2".
report_opening:
  en: page, printed, generated, created, exported, updated, run, report, as of, boys, girls, male,
    female, males, females, number of, term, subject, course, from, sent
  es: página, impreso, generado
  fr: imprimé, édité, garçons, filles
  de: Seite, gedruckt, erstellt, Stand, Jungen, Mädchen
# With a number, these make a date.
date:
  en: spring, summer, autumn, fall, winter, january, february, march, april, may, june, july, august,
    september, october, november, december, week
# A line is a title if these are all that it has, or if it has one and is set apart as well.
title:
  en: class, school, primary, elementary, academy, club, register, roster, report, maths, math,
    mathematics, science, homeroom, kindergarten, confidential, attendance, semester, copyright, names,
    student, students, pupil, pupils, children, kids, players, participants, boys, girls
  es: clase, escuela, colegio, lista de, listado, matemáticas, confidencial, alumnos, estudiantes
  fr: classe, école, collège, lycée, liste, confidentiel, élèves
  de: Klasse, Klassenliste, Schule, Grundschule, Gymnasium, Mathe, Mathematik, vertraulich
# As those, but one alone may be a name.
title_or_name:
  en: room, grade, period, form, group, year, team, section, monday, tuesday, wednesday, thursday, friday
title_filler:
  en: list, my, our, name, guest, party, first, second, third, fourth, fifth, sixth, by, on, at, for

# --- Parts of a name, and what is not one.

# These belong with the surname after them, if they are in small letters.
particle:
  en: al, el, bin, binti, bint, ben, ibn, abu, ap, da, das, di, do, du, la, las, le, los, te, ten, ter,
    t, in, op, het, zu, zur, vom, y, e
# And these in any letters, since none is a surname by itself.
surname_start:
  en: mac, st, de, del, della, den, der, dos, van, von
aged:
  en: age, aged, is
  es: edad
  de: Alter
years:
  en: y, yo, yr, yrs, years, year old, years old, yrs old, y o
  es: años
  fr: ans
  de: Jahre, Jahre alt, J
# A name with one of these in it may hold a private note, so nothing is printed until that is
# settled. These count in capitals, and the remarks in small letters.
tag:
  en: IEP, ELL, EL, ESL, ESOL, EAL, SEN, SEND, SPED, EHCP, ADHD, ASD, PP, FSM, LAC, BIP, GT, G&T, 504
  es: NEE, NEAE, TDAH
  fr: PAI, PAP, PPS, PPRE, ULIS
  de: LRS, DAZ, ADHS
remark:
  en: absent, needs, has, allerg*, asthma*, epipen, inhaler, diabet*, epilep*, dyslex*, autis*
  es: ausente, alergia
  fr: absente, allergique
  de: krank, fehlt
# Teams with names like these are treated as groups, whose names are not printed.
ability:
  en: ability, attain*, gifted, support, intervention, remedial, low, lower, high, higher, middle, top,
    bottom, greater depth, below, above, advanced, struggling
  es: refuerzo, apoyo, avanzado
  fr: soutien, faible*, avancé*
  de: Förder*, schwach*
before_a_nickname:
  en: just, call me, please call me
nothing:
  en: no, no preference, no nickname, same as above, n/a, none, null, nil, same, unknown,
    not applicable, tbc, tbd, blank
  es: ninguno
  fr: aucun, néant
  de: kein, keiner, keine
