"""The theses' networks that have a vector for each word. src/model/neural/network_kinds.h has the same names."""

from collections.abc import Callable

from ..learner import Network
from .attention_xml import AttentionXml
from .cnn import Cnn
from .han import Han
from .lstm import BiLstm, Lstm
from .mlp import Mlp
from .ngram_cnn import NgramCnn
from .parts import Parts

WORD_NETWORKS: dict[str, Callable[[Parts], Network]] = {
    "vector-mlp": Mlp,
    "cnn": Cnn,
    "ngram-cnn": NgramCnn,
    "lstm": Lstm,
    "bilstm": BiLstm,
    "han": Han,
    "attentionxml": AttentionXml,
}
