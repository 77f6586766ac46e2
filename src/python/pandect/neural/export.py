"""Writes a network as an ONNX graph with 8-bit weights, and checks it against PyTorch."""

import io
import warnings
from collections.abc import Sequence

import numpy as np
import onnx
import onnxruntime
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import Tensor

from .._messages import Error, option
from .console import report
from .learner import Network

# In logits. The export may differ only by rounding.
TOLERANCE = 0.005
# Smaller tensors, such as biases, cost little and suffer most.
LEAST_QUANTISED = 1024


def export(network: Network, samples: Sequence[Tensor], quantise: bool) -> bytes:
    """`samples` are inputs to check the graph on."""
    with torch.no_grad():
        answers = [network(sample) for sample in samples]
    expected = np.concatenate([answer[0] if isinstance(answer, tuple) else answer for answer in answers])
    model = _trace(network, samples[0])
    gap = float(np.abs(run_graph(model.SerializeToString(), samples) - expected).max())
    if not gap <= TOLERANCE:
        raise Error(f"the exported graph differs from PyTorch by {gap:.3g} in a logit")
    report(f"the exported graph is within {gap:.1g} of PyTorch's logits on {len(samples)} inputs")
    if not quantise:
        return bytes(model.SerializeToString())

    _quantise(model.graph)
    graph = bytes(model.SerializeToString())
    scores = torch.tensor(np.stack([run_graph(graph, samples), expected])).sigmoid()
    drifts = (scores[0] - scores[1]).abs().amax(1)
    drift = float(drifts.max())
    # A beam may turn the other way on a close call, so there one input does not decide.
    if not drifts.quantile(0.9 if len(network.stages()) > 1 else 1.0) <= 0.25:
        raise Error(f"8-bit weights move a probability by {drift:.2f}; turn {option('quantise')} off")
    report(f"8-bit weights move a probability by at most {drift:.3f}")
    return graph


def run_graph(graph: bytes, samples: Sequence[Tensor]) -> NDArray[np.float32]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    name = session.get_inputs()[0].name
    return np.concatenate([session.run(["logits"], {name: sample.int().numpy()})[0] for sample in samples])


def _trace(network: Network, sample: Tensor) -> onnx.ModelProto:
    network.prepare_export()
    free_axes = {network.graph_input: network.free_axes} | {name: {1: "cells"} for name in network.graph_outputs[1:]}
    stream = io.BytesIO()
    with warnings.catch_warnings():
        # The tracer warns of every test on a shape. The check on inputs of other sizes covers those.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            (sample.int(),),
            stream,  # type: ignore[arg-type]
            input_names=[network.graph_input],
            output_names=list(network.graph_outputs),
            dynamic_axes=free_axes,
            opset_version=17,
            dynamo=False,
        )
    return onnx.load_from_string(stream.getvalue())


def _quantise(graph: onnx.GraphProto) -> None:
    """Stores each matrix as bytes and a scale for each output.

    ONNX Runtime folds the Cast and the Mul when it opens the graph. So every provider, WebGPU included, runs plain
    32-bit operators on the same numbers, and needs no kernel for quantised ones.
    """
    by_column = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    by_filter = {node.input[1] for node in graph.node if node.op_type == "Conv"}
    restoring = []
    for tensor in list(graph.initializer):
        weights = numpy_helper.to_array(tensor)
        is_large = weights.size >= LEAST_QUANTISED and (weights.ndim == 3 or min(weights.shape) >= 8)
        if weights.dtype != np.float32 or weights.ndim not in (2, 3) or not is_large:
            continue
        name = tensor.name
        axis = (1, 2) if name in by_filter else 0 if name in by_column else -1
        scales = np.maximum(np.abs(weights).max(axis=axis, keepdims=True), 1e-12) / 127
        tensor.CopyFrom(numpy_helper.from_array(np.round(weights / scales).astype(np.int8), f"{name}.bytes"))
        graph.initializer.append(numpy_helper.from_array(scales.astype(np.float32), f"{name}.scales"))
        restoring += [
            helper.make_node("Cast", [f"{name}.bytes"], [f"{name}.steps"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}.steps", f"{name}.scales"], [name]),
        ]
    nodes = [*restoring, *graph.node]
    del graph.node[:]
    graph.node.extend(nodes)
