from prometheus_client.parser import text_string_to_metric_families


def figures(response):
    """An answer of `/metrics`, by name, or by name and label such as `cardclub_up:broker`."""
    assert response.status_code == 200, response.content
    return {
        ":".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(response.content.decode())
        for sample in family.samples
    }
