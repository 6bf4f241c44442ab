"""FANN 2.2 in double precision (Debian's libfann-dev), as a peer: tanh hidden units and linear outputs."""

import ctypes
from ctypes import POINTER, c_double, c_float, c_int, c_uint, c_void_p
from functools import cache

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.training.model import Weights

INCREMENTAL, RPROP = 0, 2
_LINEAR, _TANH = 0, 5
_PLAIN_ERROR = 0
_CONNECTION = np.dtype([("source", np.uint32), ("unit", np.uint32), ("weight", np.float64)])


class _TrainData(ctypes.Structure):
    _fields_ = (
        ("errno", c_int),
        ("log", c_void_p),
        ("message", c_void_p),
        ("counts", c_uint * 3),
        ("input", POINTER(c_void_p)),
        ("output", POINTER(c_void_p)),
    )


@cache
def _library() -> ctypes.CDLL:
    fann = ctypes.CDLL("libdoublefann.so.2")
    fann.fann_create_standard_array.restype = fann.fann_copy.restype = c_void_p
    fann.fann_create_train.restype = POINTER(_TrainData)
    return fann


class Fann:
    """A network at a random start, which each training copies."""

    def __init__(self, sizes: tuple[int, int, int], spread: float) -> None:
        fann, self._sizes = _library(), sizes
        self._start = net = c_void_p(fann.fann_create_standard_array(3, (c_uint * 3)(*sizes)))
        fann.fann_set_activation_function_hidden(net, _TANH)
        fann.fann_set_activation_function_output(net, _LINEAR)
        fann.fann_set_activation_steepness_hidden(net, c_double(1))
        fann.fann_set_activation_steepness_output(net, c_double(1))
        fann.fann_set_train_error_function(net, _PLAIN_ERROR)
        ctypes.CDLL(None).srand(1)
        fann.fann_randomize_weights(net, c_double(-spread), c_double(spread))
        self.start = self._weights(net)

    def _weights(self, net: c_void_p) -> Weights:
        inputs, hidden, outputs = self._sizes
        links = np.zeros(_library().fann_get_total_connections(net), _CONNECTION)
        _library().fann_get_connection_array(net, c_void_p(links.ctypes.data))
        first, second = np.split(links["weight"], [hidden * (inputs + 1)])
        first, second = first.reshape(hidden, -1), second.reshape(outputs, -1)
        return {"W1": first[:, :-1], "b1": first[:, -1], "W2": second[:, :-1], "b2": second[:, -1]}

    def train(self, x: Array, t: Array, algorithm: int, epochs: int, rate: float = 0.7) -> Weights:
        fann = _library()
        net, data = c_void_p(fann.fann_copy(self._start)), fann.fann_create_train(*x.shape, t.shape[1])
        ctypes.memmove(data.contents.input[0], x.ctypes.data, x.nbytes)
        ctypes.memmove(data.contents.output[0], t.ctypes.data, t.nbytes)
        fann.fann_set_training_algorithm(net, algorithm)
        fann.fann_set_learning_rate(net, c_float(rate))
        fann.fann_train_on_data(net, data, epochs, 0, c_float(0))
        weights = self._weights(net)
        fann.fann_destroy_train(data)
        fann.fann_destroy(net)
        return weights
