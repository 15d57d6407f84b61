"""Serves Argilla on loopback, at the port given, changed only as far as conda-forge's OpenSearch needs.

That build lacks the k-NN plugin, and so refuses the index setting for it. Argilla uses k-NN for vectors alone.
It also calls its version a snapshot, which Argilla 1 cannot parse.
"""

import sys
from importlib.metadata import version

import uvicorn
from argilla_server import app
from argilla_server.search_engine.opensearch import OpenSearchEngine

index_settings = OpenSearchEngine._configure_index_settings
OpenSearchEngine._configure_index_settings = lambda engine: {
    name: value for name, value in index_settings(engine).items() if name != "index.knn"
}

if version("argilla-server").startswith("1."):
    from argilla_server.daos.backend.client_adapters import factory, opensearch

    factory.ClientAdapterFactory._fetch_cluster_version_info = lambda _: ("2.19.1", "opensearch")
    set_settings = opensearch.OpenSearchClient.set_index_settings
    opensearch.OpenSearchClient.set_index_settings = lambda client, index, settings: (
        None if "index.knn" in settings else set_settings(client, index, settings)
    )

uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), log_level="warning")
