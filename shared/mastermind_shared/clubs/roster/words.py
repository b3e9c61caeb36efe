"""Whether a cell reads as a heading, a title, a footer or a name, in seven languages."""

import re
import unicodedata
from typing import Literal

Kind = Literal["other", "first", "last", "particle", "name", "pupil", "filler"]

_VOCABULARY: dict[Kind, str] = {
    "first": """first firstname forename forenames given vorname vornamen rufname prenom prenoms
        vor voornaam voornamen roepnaam primeiro proprio pila""",
    "last": """last lastname surname surnames family nachname familienname zuname famille apellido
        apellidos sobrenome apelido apelidos ultimo cognome achternaam familienaam
        langname nachnamen""",
    "particle": "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels",
    "name": "name names namen nom noms nombre nombres nome nomes nomi naam",
    "pupil": """pupil pupils student students learner learners child children member members player
        players participant participants full fullname studentname schuler schulerin schulerinnen
        schulers schueler schulername teilnehmer eleve eleves etudiant enfant complet alumno alumna
        alumnos alumnas estudiante estudiantes completo aluno aluna alunos estudante alunno alunna
        alunni studente studenti allievo nominativo leerling leerlingen leerlingnaam volledige
        kind kinder kindes sus lernende teilnehmende mitglied mitglieder spieler vollstandiger
        enfants etudiants membre membres joueur joueurs identite alumnado participante participantes
        miembro miembros jugador jugadores""",
    "other": """no nr n num number nummer numero id code class klasse classe clase klas turma curso
        grade form year group gruppe groupe grupo gruppo groep house team email mail correo courriel
        phone telefon telephone telefono address adresse birth born dob date birthday geburtsdatum
        naissance nacimiento fecha nascimento nascita data geboortedatum age alter edad gender sex
        geschlecht sexe sexo sesso geslacht parent parents guardian mother father contact eltern
        mutter vater vaters erziehungsberechtigte erziehungsberechtigter responsable pere mere
        padre madre pai mae responsavel encarregado genitore ouder ouders verzorger teacher tutor
        lehrer lehrerin lehrkraft klassenlehrer professeur enseignant profesor professor docente
        insegnante leraar leerkracht docent mentor school user username login middle preferred
        nickname notes remarks comment comments bemerkung status""",
    "filler": """s of the and legal des der und in innen de du d l e et y a o del la do da dell
        della di van en primer segundo paterno materno usuel usage""",
}
_KINDS = {word: kind for kind, words in _VOCABULARY.items() for word in words.split()}
_ADJECTIVES = {
    "first",
    "given",
    "last",
    "family",
    "famille",
    "primeiro",
    "proprio",
    "pila",
    "ultimo",
}
_TITLE = re.compile(
    r"\b(class|roster|register|school|academy|klassenliste|namensliste|schulerliste|\w*schule"
    r"|gymnasium|liste|classe|ecole|college|lycee|lista|listado|clase|colegio|escuela|turma|escola"
    r"|elenco|scuola|klassenlijst|leerlingenlijst|\w+school)\b"
)
_LABEL = re.compile(
    r"\b(total[ea]?|totaal|count|sum|summe|gesamt|insgesamt|anzahl|aantal|effectif|page|seite"
    r"|pagina|signed|date|datum|stand|class|klasse|classe|clase|klas|turma|curso|year"
    r"|grade|form|term|room|group|groupe|grupo|groep|teacher|source|pupils|students|schuler|eleves"
    r"|alumnos|alunos|alunni|leerlingen|boys|girls)\b"
)
_FOOTER = re.compile(
    r"(grand )?totale?|totaal|summe|gesamt|insgesamt|anzahl|aantal|end of \w+"
    r"|(printed|exported|generated|gedruckt|erstellt|imprime|impreso|impresso|stampato) .*"
)
_YEAR_OR_CLASS = re.compile(r"\b(19|20)\d\d\b|^\d{1,2} ?\w$")
_ANSWER = re.compile(
    r"[a-z]|(fe)?male|boy|girl|yes|no|true|false|mannlich|weiblich|divers|ja|nein|nee|oui|non"
    r"|fille|garcon|masculino?|feminino?|femenino|maschio|femmina|jongen|meisje"
)


def _words(cell: str) -> list[str]:
    """The ending of "Vorname(n)" is left out, or it would stand for "number"."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|\(n\)|[º°]", " ", cell)
    letters = unicodedata.normalize("NFKD", parted.casefold())
    return re.findall(r"[^\W\d_]+", re.sub(r"[\u0300-\u036f]", "", letters))


def _without_brackets(text: str) -> str:
    return re.sub(r"\([^()]*\)", "", text)


def is_heading(cell: str) -> bool:
    """Every word must be known, so that "Julia Child" and "Student 1" stay pupils."""
    if re.search(r"\d| [A-Z]$", cell) and "apellido" not in cell.casefold():
        return False
    kinds = {_KINDS.get(word) for word in _words(_without_brackets(cell))}
    return cell == "#" or (None not in kinds and bool(kinds - {"filler"}))


def kind_of(heading: str) -> Kind | None:
    """What stands under a heading. "pupil" is a whole name, and "name" may be whole or half."""
    words = _words(heading)
    kinds = {_KINDS.get(word) for word in words}
    if "other" in kinds:
        return "other"
    # "First name" is one half of a name, but "Name, Vorname" and "Cognome e nome" are both.
    halves = kinds & {"first", "last", "name"}
    if not _ADJECTIVES.isdisjoint(words):
        halves.discard("name")
    if len(halves) > 1:
        return "pupil"
    by_precedence: tuple[Kind, ...] = ("first", "last", "particle", "name", "pupil")
    return next((kind for kind in by_precedence if kind in kinds), None)


def is_remark(text: str) -> bool:
    """Whether it is a line such as "Total: 24" or "Page 2", which may stand anywhere."""
    words = " ".join(_words(text))
    if text.endswith(":") or text.startswith("# ") or _FOOTER.fullmatch(words):
        return True
    if ":" in text:
        return bool(_LABEL.search(" ".join(_words(text.partition(":")[0]))))
    return bool(re.search(r"\d", text) and _LABEL.match(words))


def is_above_names(text: str) -> bool:
    """Whether it is a title or a heading, given that it stands at the top."""
    if is_remark(text) or is_heading(text) or _YEAR_OR_CLASS.search(text):
        return True
    words = " ".join(_words(text))
    return bool(_TITLE.search(words) or (re.search(r"\d", text) and _LABEL.search(words)))


def could_be_name(cell: str) -> bool:
    """Anything with a letter, but for an e-mail address or a formula's error."""
    return any(map(str.isalpha, cell)) and not re.search(r"\S@\S+\.|^#[A-Z/0]+[!?]?$", cell)


def looks_like_name(cell: str) -> bool:
    """Stricter than `could_be_name`, so it chooses among columns and never drops a pupil."""
    if not could_be_name(cell) or re.search(r"[\d:]", cell):
        return False
    return not _ANSWER.fullmatch(" ".join(_words(cell)))
