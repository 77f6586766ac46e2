"""The theses' networks that have a vector for each word. src/model/neural/network_kinds.h has the same names."""

from collections.abc import Callable

from learner import Network
from words.attention_xml import AttentionXml
from words.cnn import Cnn
from words.han import Han
from words.lstm import BiLstm, Lstm
from words.mlp import Mlp
from words.ngram_cnn import NgramCnn
from words.parts import Parts

WORD_NETWORKS: dict[str, Callable[[Parts], Network]] = {
    "vector-mlp": Mlp,
    "cnn": Cnn,
    "ngram-cnn": NgramCnn,
    "lstm": Lstm,
    "bilstm": BiLstm,
    "han": Han,
    "attentionxml": AttentionXml,
}
